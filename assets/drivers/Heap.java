package algocade;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the objects that it meets, and describes those that have changed. */
final class Heap {
    private static final int MOST_OBJECTS = 5000;
    private static final int MOST_ITEMS = 1000;

    private final ClassLoader loader;
    private final List<Object> objects = new ArrayList<>();
    private final Map<Object, Integer> ids = new IdentityHashMap<>();
    private final Map<Object, Object> lastDescribed = new IdentityHashMap<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private final List<Object> met = new ArrayList<>();

    Heap(ClassLoader loader) {
        this.loader = loader;
    }

    /** What a value in a request stands for. */
    Object object(Object value) {
        return value instanceof Map ? objects.get((Integer) ((Map<?, ?>) value).get("id")) : value;
    }

    /** A number, a truth or a text stands for itself, and anything else gets an id. */
    Object value(Object object) {
        if (object instanceof CharSequence || object instanceof Character
                || object instanceof Enum) {
            return object.toString();
        } else if (object instanceof Number) {
            return Double.isFinite(((Number) object).doubleValue()) ? object : object.toString();
        } else if (object == null || object instanceof Boolean) {
            return object;
        }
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
        for (int next = 0; next < met.size() && seen.size() < MOST_OBJECTS; next++) {
            Object object = met.get(next);
            if (seen.put(object, object) == null) {
                Object described = describe(object);
                if (!described.equals(lastDescribed.put(object, described))) {
                    changed.put(ids.get(object).toString(), described);
                }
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

    private Map<String, Object> describe(Object object) {
        Map<String, Object> described = new LinkedHashMap<>();
        Map<String, Object> own = new LinkedHashMap<>();
        Map<String, Object> shared = new LinkedHashMap<>();
        described.put("class", object.getClass().getTypeName());
        described.put("fields", own);
        described.put("statics", shared);
        try {
            for (Field field : fieldsOf(object.getClass())) {
                Map<String, Object> group = Modifier.isStatic(field.getModifiers()) ? shared : own;
                group.putIfAbsent(field.getName(), value(field.get(object)));
            }
            described.put("items", items(object));
        } catch (IllegalAccessException | RuntimeException | LinkageError broken) {
            // A broken object is reported as far as it can be read.
        }
        return described;
    }

    private List<Object> items(Object object) {
        List<Object> items = new ArrayList<>();
        Object holder = object instanceof Map ? ((Map<?, ?>) object).values() : object;
        if (object.getClass().isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(object), MOST_ITEMS); i++) {
                items.add(value(Array.get(object, i)));
            }
        } else if (holder instanceof Collection && holder.getClass().getClassLoader() != loader) {
            for (Object item : (Collection<?>) holder) {
                if (items.size() < MOST_ITEMS) {
                    items.add(value(item));
                }
            }
        } else {
            return null;
        }
        return items;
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
