package algocade;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.InputStreamReader;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;

/**
 * Makes a student's objects, calls their methods, and reports what came of it. It judges nothing.
 * src/program/protocol.rs describes the lines that it reads and writes.
 *
 * Its arguments are the student's class path. It has no lambdas, which slow Java's start.
 */
final class Driver {
    private static final int MOST_FRAMES = 8;
    private static final int MOST_CAUSES = 8;
    /** An argument that does not suit a parameter. */
    private static final Object UNFIT = new Object();

    private final Streams streams = new Streams();
    private final URL[] classPath;
    private URLClassLoader loader;
    private Heap heap = new Heap(null, 0);
    private Methods methods;
    private Map<String, Object> reply;

    private Driver(URL[] classPath) {
        this.classPath = classPath;
    }

    public static void main(String[] paths) throws Exception {
        URL[] classPath = new URL[paths.length];
        for (int i = 0; i < paths.length; i++) {
            classPath[i] = new File(paths[i]).toURI().toURL();
        }
        Driver driver = new Driver(classPath);
        BufferedReader requests = new BufferedReader(
            new InputStreamReader(new FileInputStream(FileDescriptor.in), "UTF-8"));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            Map<?, ?> request = (Map<?, ?>) Json.read(line);
            String reply = Json.write(driver.answer(request));
            driver.streams.reply(reply, request.get("op").equals("apply") && requests.ready());
        }
    }

    private Map<String, Object> answer(Map<?, ?> request) {
        reply = new LinkedHashMap<>();
        List<Object> touched = new ArrayList<>();
        String op = (String) request.get("op");
        try {
            String name = (String) request.get("name");
            List<Object> arguments = new ArrayList<>();
            for (Object argument : (List<?>) request.get("arguments")) {
                arguments.add(heap.object(argument));
            }
            touched.addAll(arguments);
            Object result = perform(op, name, arguments);
            touched.add(result);
            reply.putIfAbsent("value", heap.value(result));
        } catch (InvocationTargetException wrapped) {
            reply.put("thrown", describe(wrapped.getCause()));
        } catch (Throwable thrown) {
            reply.put("thrown", describe(thrown));
        }
        String errors = streams.takeErrors();
        if (!op.equals("apply") && !op.equals("line")) {
            reply.put("objects", heap.changes(touched));
            reply.put("errors", errors);
            reply.put("is_out_of_input", streams.isOutOfInput());
        }
        return reply;
    }

    private Object perform(String op, String name, List<Object> arguments) throws Exception {
        switch (op) {
            case "reset":
                // A new loader gives the student's static fields their first values again.
                if (loader == null || arguments.isEmpty()) {
                    if (loader != null) {
                        loader.close();
                    }
                    loader = new URLClassLoader(classPath);
                    Thread.currentThread().setContextClassLoader(loader);
                    methods = new Methods(loader);
                }
                heap = new Heap(loader, Integer.MAX_VALUE);
                streams.reset(name);
                return null;
            case "methods":
                methods.describe(name, reply);
                return null;
            case "apply":
                methods.apply(name, arguments, heap, reply);
                return null;
            case "compile":
                return ToolProvider.getSystemJavaCompiler()
                    .run(null, streams.stdout, streams.stdout, arguments.toArray(new String[0]));
            case "look":
                return null;
            case "record":
                Recorder.start(loader, streams, name);
                return null;
            case "line":
                Recorder.atRequest(name, arguments);
                return null;
            case "main":
                runMain(loader.loadClass(name));
                return null;
            case "new":
                return construct(loader.loadClass(name), arguments);
            case "array":
                Object array = Array.newInstance(loader.loadClass(name), arguments.size());
                return arguments.toArray((Object[]) array);
            case "set":
                Field field = heap.field(arguments.get(0), name);
                field.set(arguments.get(0), fit(arguments.get(1), field.getType()));
                return null;
            default:
                return call(arguments.get(0), name, arguments.subList(1, arguments.size()));
        }
    }

    private void runMain(Class<?> owner) throws Exception {
        List<Object> arguments = new ArrayList<>();
        arguments.add(new String[0]);
        Method main = find(owner, "main", arguments);
        if (main == null || Modifier.isPrivate(main.getModifiers())) {
            arguments.clear();
            main = find(owner, "main", arguments);
        }
        boolean isStatic = Modifier.isStatic(main.getModifiers());
        main.invoke(isStatic ? null : construct(owner, new ArrayList<>()), arguments.toArray());
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!thread.isDaemon() && thread != Thread.currentThread()) {
                thread.join();
            }
        }
    }

    private Object construct(Class<?> owner, List<Object> arguments) throws Exception {
        if (owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers())) {
            arguments.add(0, construct(owner.getEnclosingClass(), new ArrayList<>()));
        }
        for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
            Object[] fitted = fit(arguments, constructor.getParameterTypes());
            if (fitted != null) {
                constructor.setAccessible(true);
                return constructor.newInstance(fitted);
            }
        }
        reply.put("is_missing", true);
        return null;
    }

    private Object call(Object target, String name, List<Object> arguments) throws Exception {
        Method method = find(target.getClass(), name, arguments);
        if (method == null) {
            reply.put("is_missing", true);
            return null;
        }
        return method.invoke(target, fit(arguments, method.getParameterTypes()));
    }

    private Method find(Class<?> owner, String name, List<Object> arguments) {
        if (owner == null || owner.getClassLoader() != loader) {
            return null;
        }
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name) && !method.isBridge()
                    && fit(arguments, method.getParameterTypes()) != null) {
                method.setAccessible(true);
                return method;
            }
        }
        Method inherited = find(owner.getSuperclass(), name, arguments);
        for (Class<?> implemented : owner.getInterfaces()) {
            inherited = inherited != null ? inherited : find(implemented, name, arguments);
        }
        return inherited;
    }

    private static Object[] fit(List<Object> arguments, Class<?>[] types) {
        if (arguments.size() != types.length) {
            return null;
        }
        Object[] fitted = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            fitted[i] = fit(arguments.get(i), types[i]);
            if (fitted[i] == UNFIT) {
                return null;
            }
        }
        return fitted;
    }

    /** JSON has one kind of number, and no characters. */
    private static Object fit(Object argument, Class<?> type) {
        if (argument == null) {
            return type.isPrimitive() ? UNFIT : null;
        } else if (type.isInstance(argument)) {
            return argument;
        } else if (argument instanceof Integer && type == Double.class) {
            return ((Integer) argument).doubleValue();
        } else if (argument instanceof Integer) {
            boolean widens = type == int.class || type == long.class
                || type == float.class || type == double.class;
            return widens ? argument : UNFIT;
        } else if (argument instanceof String && (type == char.class || type == Character.class)) {
            return ((String) argument).length() == 1 ? ((String) argument).charAt(0) : UNFIT;
        } else if (argument instanceof Object[] && type.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>(Arrays.asList((Object[]) argument));
        }
        return UNFIT;
    }

    /** The exception and then its causes, each with the student's own frames. */
    private List<Object> describe(Throwable thrown) {
        List<Object> chain = new ArrayList<>();
        for (; thrown != null && chain.size() < MOST_CAUSES; thrown = thrown.getCause()) {
            List<Object> frames = new ArrayList<>();
            for (StackTraceElement frame : thrown.getStackTrace()) {
                String file = frame.getClassName().replace('.', '/') + ".class";
                boolean isLibrary = file.startsWith("java/") || file.startsWith("jdk/");
                boolean isWanted = frames.size() < MOST_FRAMES && !isLibrary;
                if (isWanted && loader.findResource(file) != null) {
                    String source = "" + frame.getFileName();
                    frames.add(Arrays.<Object>asList(source, frame.getLineNumber()));
                }
            }
            Map<String, Object> described = new LinkedHashMap<>();
            described.put("class", thrown.getClass().getName());
            described.put("message", thrown.getMessage());
            described.put("frames", frames);
            chain.add(described);
        }
        return chain;
    }
}
