package algocade;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Lists the methods of any class, and calls them with plain values. See `Op::Apply`. */
final class Methods {
    private static final int MOST_ITEMS = 1000;
    private static final int DEEPEST = 3;
    private static final Class<?>[] FAMILIES =
        {Map.class, Set.class, List.class, Iterable.class, Iterator.class};

    private final ClassLoader loader;
    private final Map<String, Executable> byKey = new HashMap<>();

    Methods(ClassLoader loader) {
        this.loader = loader;
    }

    void describe(String name, Map<String, Object> reply) throws Exception {
        List<Object> signatures = new ArrayList<>();
        for (Map.Entry<String, Executable> entry : methodsOf(name).entrySet()) {
            Executable method = entry.getValue();
            boolean isMethod = method instanceof Method;
            Type[] types = method.getGenericParameterTypes();
            int count = method.getParameterCount() - (needsOuter(method) ? 1 : 0);
            List<Object> parameters = new ArrayList<>();
            for (int i = Math.max(0, types.length - count); i < types.length; i++) {
                parameters.add(nameOf(types[i], false));
            }
            List<Object> names = new ArrayList<>();
            for (Parameter parameter : method.getParameters()) {
                if (parameter.isNamePresent() && !parameter.getName().contains("$")) {
                    names.add(parameter.getName());
                }
            }
            Map<String, Object> signature = new LinkedHashMap<>();
            signature.put("key", entry.getKey());
            signature.put("name", isMethod ? method.getName() : "<init>");
            signature.put("parameters", parameters);
            signature.put("names", names);
            signature.put("returns",
                isMethod ? nameOf(((Method) method).getGenericReturnType(), true) : "void");
            signature.put("is_static", Modifier.isStatic(method.getModifiers()));
            signature.put("is_public", Modifier.isPublic(method.getModifiers()));
            signature.put("is_private", Modifier.isPrivate(method.getModifiers()));
            signatures.add(signature);
        }
        reply.put("signatures", signatures);
        reply.put("type_parameters", loader.loadClass(name).getTypeParameters().length);
    }

    void apply(String key, List<Object> values, Heap heap, Map<String, Object> reply)
            throws Exception {
        if (!byKey.containsKey(key)) {
            byKey.putAll(methodsOf(key.substring(0, key.indexOf(' '))));
        }
        Executable method = byKey.get(key);
        if (method.getDeclaringClass().getClassLoader() == loader) {
            method.setAccessible(true);
        }
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        // The first value is the object, which an inner class's constructor gets too.
        int first = needsOuter(method) ? 0 : 1;
        if (first == 0) {
            Constructor<?> outer = types[0].getDeclaredConstructor();
            outer.setAccessible(true);
            values.set(0, outer.newInstance());
        }
        for (int i = 0; i < types.length; i++) {
            arguments[i] = argument(values.get(i + first), types[i]);
        }
        if (method instanceof Constructor) {
            heap.id(((Constructor<?>) method).newInstance(arguments));
            return;
        }
        reply.put("value", contents(((Method) method).invoke(values.get(0), arguments), heap, 0));
        List<Object> lists = new ArrayList<>();
        for (int i = 0; i < types.length; i++) {
            if (values.get(i + 1) instanceof List) {
                lists.add(contents(arguments[i], heap, 0));
                reply.put("lists", lists);
            }
        }
    }

    /** A class of the library's has its public ones. A student's has none of the library's. */
    private Map<String, Executable> methodsOf(String name) throws ClassNotFoundException {
        Class<?> owner = loader.loadClass(name);
        boolean isOwn = owner.getClassLoader() == loader;
        List<Executable> found = new ArrayList<>();
        if (!Modifier.isAbstract(owner.getModifiers())) {
            found.addAll(
                Arrays.asList(isOwn ? owner.getDeclaredConstructors() : owner.getConstructors()));
        }
        for (Class<?> at = owner; at != null && at.getClassLoader() == loader;
                at = at.getSuperclass()) {
            found.addAll(Arrays.asList(at.getDeclaredMethods()));
        }
        found.addAll(Arrays.asList(owner.getMethods()));
        Map<String, Executable> methods = new TreeMap<>();
        for (Executable method : found) {
            Class<?> home = method.getDeclaringClass();
            boolean isHidden = isOwn && Modifier.isAbstract(method.getModifiers());
            if (!method.isSynthetic() && !isHidden && home != Object.class
                    && isOwn == (home.getClassLoader() == loader)) {
                StringBuilder key = new StringBuilder(name).append(' ').append(method.getName());
                for (Class<?> type : method.getParameterTypes()) {
                    key.append(' ').append(type.getSimpleName());
                }
                methods.putIfAbsent(key.toString(), method);
            }
        }
        return methods;
    }

    private static boolean needsOuter(Executable method) {
        Class<?> home = method.getDeclaringClass();
        return method instanceof Constructor && !Modifier.isStatic(home.getModifiers())
            && home.isMemberClass();
    }

    /** `T` stands for whatever takes any item. A result may be named after its family. */
    private static String nameOf(Type type, boolean isResult) {
        if (type instanceof TypeVariable) {
            Type bound = ((TypeVariable<?>) type).getBounds()[0];
            // A bound such as `Node<T>` may name the variable again.
            return nameOf(bound instanceof ParameterizedType
                ? ((ParameterizedType) bound).getRawType() : bound, isResult);
        } else if (type instanceof WildcardType) {
            return nameOf(((WildcardType) type).getUpperBounds()[0], isResult);
        } else if (type instanceof GenericArrayType) {
            return nameOf(((GenericArrayType) type).getGenericComponentType(), isResult) + "[]";
        } else if (type instanceof ParameterizedType) {
            String raw = nameOf(((ParameterizedType) type).getRawType(), isResult);
            Type[] items = ((ParameterizedType) type).getActualTypeArguments();
            boolean isPlain = raw.equals("T") || items.length == 0;
            return isPlain ? raw : raw + "<" + nameOf(items[0], isResult) + ">";
        }
        Class<?> plain = (Class<?>) type;
        for (Class<?> family : FAMILIES) {
            if (isResult && family.isAssignableFrom(plain)) {
                return family.getName();
            }
        }
        if (plain.isArray()) {
            return nameOf(plain.getComponentType(), isResult) + "[]";
        }
        return plain == Object.class || plain == Comparable.class ? "T" : plain.getName();
    }

    private static Object argument(Object value, Class<?> type) {
        if (value instanceof Map) {
            Object original = argument(((Map<?, ?>) value).get("copy"), type);
            return original instanceof String ? new String((String) original) : original;
        } else if (value instanceof List) {
            Class<?> part = type.isArray() ? type.getComponentType() : Object.class;
            List<Object> items = new ArrayList<>();
            for (Object item : (List<?>) value) {
                items.add(argument(item, part));
            }
            Object array = Array.newInstance(part, items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, items.get(i));
            }
            return type.isArray() ? array : items;
        } else if (type == Comparator.class) {
            return (Boolean) value ? Collections.reverseOrder() : Comparator.<String>naturalOrder();
        } else if (type == char.class || type == Character.class) {
            return ((String) value).charAt(0);
        } else if (type == long.class || type == Long.class) {
            return ((Number) value).longValue();
        } else if (type == float.class || type == Float.class) {
            return ((Number) value).floatValue();
        }
        // Equal literals are one object in a program too.
        return value instanceof String ? ((String) value).intern() : value;
    }

    /** What iterating gives, or else the value itself. */
    private static Object contents(Object thing, Heap heap, int depth) {
        List<Object> items = new ArrayList<>();
        if (thing == null || depth > DEEPEST) {
            return null;
        } else if (thing instanceof Optional) {
            return contents(((Optional<?>) thing).orElse(null), heap, depth);
        } else if (thing instanceof Map) {
            return contents(((Map<?, ?>) thing).entrySet(), heap, depth);
        } else if (thing instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) thing;
            return contents(Arrays.asList(entry.getKey(), entry.getValue()), heap, depth);
        } else if (thing.getClass().isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(thing), MOST_ITEMS); i++) {
                items.add(contents(Array.get(thing, i), heap, depth + 1));
            }
        } else if (thing instanceof Iterable || thing instanceof Iterator) {
            Iterator<?> rest =
                thing instanceof Iterator ? (Iterator<?>) thing : ((Iterable<?>) thing).iterator();
            while (items.size() < MOST_ITEMS && rest.hasNext()) {
                items.add(contents(rest.next(), heap, depth + 1));
            }
        } else {
            return heap.value(thing);
        }
        return items;
    }
}
