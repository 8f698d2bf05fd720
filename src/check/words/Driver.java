import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Scanner;

/**
 * Calls a word processor for each word on stdin, and reports what it returned.
 *
 * It uses reflection, so that the class may be in any package and need not be public.
 */
class AlgocadeDriver {
    public static void main(String[] args) throws Throwable {
        // Whatever the class prints is kept out of the report.
        PrintStream report = System.out;
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        System.setOut(new PrintStream(said, true));

        Class<?> subject = Class.forName(args[0]);
        Method type = find(subject, "type", 1);
        Method undo = find(subject, "undo", 0);
        Method print = find(subject, "print", 0);
        Method isEmpty = find(subject, "isEmpty", 0);
        Constructor<?> constructor = subject.getDeclaredConstructor();
        constructor.setAccessible(true);
        try {
            Object words = constructor.newInstance();
            report.println("empty " + isEmpty.invoke(words));
            Scanner input = new Scanner(System.in);
            while (input.hasNext()) {
                String word = input.next();
                said.reset();
                if (word.equals(":undo")) {
                    undo.invoke(words);
                } else if (word.equals(":print")) {
                    Object printed = print.invoke(words);
                    if (print.getReturnType() == void.class) {
                        report.println("said " + said.toString().replaceAll("\\s+", " "));
                    } else if (printed != null) {
                        report.println("gave " + printed.toString().replaceAll("\\s+", " "));
                    }
                } else {
                    type.invoke(words, word);
                }
                report.println("empty " + isEmpty.invoke(words));
            }
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    private static Method find(Class<?> subject, String name, int parameters) throws Exception {
        for (Class<?> owner = subject; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                Class<?>[] types = method.getParameterTypes();
                if (method.getName().equals(name) && types.length == parameters
                        && (parameters == 0 || types[0].isAssignableFrom(String.class))) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        String wanted = name + (parameters == 0 ? "()" : "(String)");
        throw new NoSuchMethodException(subject.getName() + " needs a method " + wanted);
    }
}
