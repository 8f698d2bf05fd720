package algocade;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the objects that it meets, and describes those that have changed. */
final class Heap {
    /** Of the fields and items of all objects together. */
    private static final int MOST_VALUES = 50_000;
    private static final int MOST_OBJECTS = 5000;
    private static final int MOST_ITEMS = 1000;

    private final ClassLoader loader;
    private final int longestText;
    private final List<Object> objects = new ArrayList<>();
    private final Map<Object, Integer> ids = new IdentityHashMap<>();
    private final Map<Object, Object> lastDescribed = new IdentityHashMap<>();
    private final Map<Object, Object> large = new IdentityHashMap<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private final List<Object> met = new ArrayList<>();
    private int values;

    Heap(ClassLoader loader, int longestText) {
        this.longestText = longestText;
        this.loader = loader;
    }

    /** What a value in a request stands for. */
    Object object(Object value) {
        Object id = value instanceof Map ? ((Map<?, ?>) value).get("id") : null;
        return id == null ? value : objects.get((Integer) id);
    }

    /** A number, a truth or a text stands for itself, and anything else gets an id. */
    Object value(Object object) {
        values++;
        if (object == null || object instanceof Integer || object instanceof Boolean) {
            return object;
        } else if (object instanceof Enum) {
            return ((Enum<?>) object).name();
        } else if (object instanceof Character) {
            return object.toString();
        } else if (object instanceof CharSequence && !isOwn(object)) {
            CharSequence text = (CharSequence) object;
            return text.subSequence(0, Math.min(text.length(), longestText)).toString();
        } else if (object instanceof Number && !isOwn(object)) {
            // A copy, since some kinds of number can change.
            Number number = (Number) object;
            boolean isFinite = Double.isFinite(number.doubleValue());
            return isFinite ? new BigDecimal(number.toString()) : number.toString();
        }
        return id(object);
    }

    Object id(Object object) {
        if (ids.putIfAbsent(object, objects.size()) == null) {
            objects.add(object);
        }
        met.add(object);
        return Collections.singletonMap("id", ids.get(object));
    }

    /** Of all that these objects reach, those that are new or have changed, by id. */
    Map<String, Object> changes(List<Object> roots) {
        met.clear();
        for (Object root : roots) {
            value(root);
        }
        Map<String, Object> changed = new LinkedHashMap<>();
        Map<Object, Object> seen = new IdentityHashMap<>();
        values = 0;
        for (int next = 0; next < met.size() && seen.size() < MOST_OBJECTS && values < MOST_VALUES;
                next++) {
            Object object = met.get(next);
            if (seen.put(object, object) == null) {
                Object described = describe(object);
                if (!described.equals(lastDescribed.put(object, described))) {
                    changed.put(ids.get(object).toString(), described);
                }
            }
        }
        // Keeping large ones that nothing reaches could use up the program's memory.
        for (Object unreached : large.keySet().toArray()) {
            if (!seen.containsKey(unreached)) {
                objects.set(ids.remove(unreached), null);
                lastDescribed.remove(unreached);
                large.remove(unreached);
            }
        }
        return changed;
    }

    Field field(Object object, String name) throws NoSuchFieldException {
        for (Field field : fieldsOf(object.getClass())) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        throw new NoSuchFieldException(name);
    }

    /** A call is described by its variables, and a class by its static fields. */
    private Map<String, Object> describe(Object object) {
        Map<String, Object> described = new LinkedHashMap<>();
        Map<String, Object> own = new LinkedHashMap<>();
        described.put("fields", own);
        if (object instanceof Recorder.Call) {
            Recorder.Call call = (Recorder.Call) object;
            described.put("class", call.name);
            for (Map.Entry<String, Object> variable : call.variables.entrySet()) {
                own.put(variable.getKey(), value(variable.getValue()));
            }
            return described;
        }
        boolean isClass = object instanceof Class;
        Class<?> type = isClass ? (Class<?>) object : object.getClass();
        Map<String, Object> shared = isClass ? own : new LinkedHashMap<String, Object>();
        described.put("class", (isClass ? "class " : "") + type.getTypeName());
        try {
            for (Field field : fieldsOf(type)) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                if (isStatic || !isClass) {
                    Map<String, Object> group = isStatic ? shared : own;
                    group.putIfAbsent(field.getName(), value(field.get(object)));
                }
            }
            if (!isClass && !shared.isEmpty()) {
                described.put("statics", shared);
            }
            describeItems(object, described);
            List<?> items = (List<?>) described.get("items");
            if (items != null && items.size() == MOST_ITEMS) {
                large.put(object, object);
            }
        } catch (IllegalAccessException | RuntimeException | LinkageError broken) {
            // A broken object is reported as far as it can be read.
        }
        return described;
    }

    private void describeItems(Object object, Map<String, Object> described) {
        if (object.getClass().isArray()) {
            List<Object> items = new ArrayList<>();
            for (int i = 0; i < Math.min(Array.getLength(object), MOST_ITEMS); i++) {
                items.add(value(Array.get(object, i)));
            }
            described.put("items", items);
        } else if (object instanceof Collection && !isOwn(object)) {
            described.put("items", values((Collection<?>) object));
        } else if (object instanceof Map && !isOwn(object)) {
            described.put("keys", values(((Map<?, ?>) object).keySet()));
            described.put("items", values(((Map<?, ?>) object).values()));
        }
    }

    List<Object> values(Collection<?> collection) {
        List<Object> values = new ArrayList<>();
        for (Iterator<?> items = collection.iterator();
                items.hasNext() && values.size() < MOST_ITEMS;) {
            values.add(value(items.next()));
        }
        return values;
    }

    /** No method of such an object is called, since it might change something. */
    private boolean isOwn(Object object) {
        return object.getClass().getClassLoader() == loader;
    }

    /** Only the student's classes have any: the library's are closed to reflection. */
    private List<Field> fieldsOf(Class<?> type) {
        if (type == null || type.getClassLoader() != loader) {
            return Collections.emptyList();
        }
        if (!fields.containsKey(type)) {
            List<Field> found = new ArrayList<>();
            for (Field field : type.getDeclaredFields()) {
                if (!field.isSynthetic()) {
                    field.setAccessible(true);
                    found.add(field);
                }
            }
            found.addAll(fieldsOf(type.getSuperclass()));
            fields.put(type, found);
        }
        return fields.get(type);
    }
}
