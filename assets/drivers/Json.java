package algocade;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JSON that the protocol uses, as the JDK has none. Requests have no spaces or exponents. */
final class Json {
    private static final String ESCAPES = "\"\\bfnrt";
    private static final String ESCAPED = "\"\\\b\f\n\r\t";

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Object read(String text) {
        return new Json(text).value();
    }

    static String write(Object value) {
        StringBuilder json = new StringBuilder();
        write(value, json);
        return json.toString();
    }

    private static void write(Object value, StringBuilder json) {
        String comma = "";
        if (value instanceof Map) {
            json.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                write(entry.getKey(), json.append(comma));
                write(entry.getValue(), json.append(':'));
                comma = ",";
            }
            json.append('}');
        } else if (value instanceof List) {
            json.append('[');
            for (Object item : (List<?>) value) {
                write(item, json.append(comma));
                comma = ",";
            }
            json.append(']');
        } else if (value instanceof String) {
            json.append('"');
            for (char c : ((String) value).toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') {
                    json.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
                } else {
                    json.append(c);
                }
            }
            json.append('"');
        } else {
            json.append(value);
        }
    }

    private Object value() {
        if (take("{")) {
            Map<Object, Object> map = new LinkedHashMap<>();
            for (; !take("}"); take(",")) {
                Object key = value();
                take(":");
                map.put(key, value());
            }
            return map;
        } else if (take("[")) {
            List<Object> list = new ArrayList<>();
            for (; !take("]"); take(",")) {
                list.add(value());
            }
            return list;
        } else if (take("\"")) {
            StringBuilder string = new StringBuilder();
            while (!take("\"")) {
                if (take("\\u")) {
                    string.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
                    at += 4;
                } else if (take("\\")) {
                    string.append(ESCAPED.charAt(ESCAPES.indexOf(text.charAt(at++))));
                } else {
                    string.append(text.charAt(at++));
                }
            }
            return string.toString();
        } else if (take("null")) {
            return null;
        } else if (take("true")) {
            return true;
        } else if (take("false")) {
            return false;
        }
        int start = at++;
        while (Character.isDigit(text.charAt(at)) || text.charAt(at) == '.') {
            at++;
        }
        String number = text.substring(start, at);
        return number.contains(".") ? (Object) Double.valueOf(number) : Integer.valueOf(number);
    }

    private boolean take(String expected) {
        boolean isThere = text.startsWith(expected, at);
        at += isThere ? expected.length() : 0;
        return isThere;
    }
}
