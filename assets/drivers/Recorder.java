package algocade;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reports a step before each line of the student's code. It judges nothing.
 *
 * src/program/java/probes puts calls to the public methods into the student's classes, and
 * src/program/protocol.rs describes a step. Only the thread that runs main is recorded.
 */
public final class Recorder {
    /** About where Java's usual stack ends. Ours is larger, to leave the recorder room. */
    private static final int DEEPEST = 20_000;
    /** So many calls at each end of the stack are looked at. Those between can change nothing. */
    private static final int CALLS_WATCHED = 8;
    private static final int LONGEST_TEXT = 200;

    private static final List<Call> calls = new ArrayList<>();
    private static final List<Object> statics = new ArrayList<>();
    /** Null while nothing is to be noticed: before the start, and while a step is written. */
    private static Thread thread;
    private static Streams streams;
    private static Heap heap;
    private static String within;
    private static boolean isPaused;
    /** So many of the outermost calls have not moved since the last step. */
    private static int kept;
    private static Throwable lastThrown;

    static final class Call {
        final Map<String, Object> variables = new LinkedHashMap<>();
        String file;
        String name;
        int line;
        boolean isRecorded;
        boolean hasLooped;
    }

    private Recorder() {}

    static void start(ClassLoader loader, Streams output, String method) {
        heap = new Heap(loader, LONGEST_TEXT);
        streams = output;
        within = method;
        thread = Thread.currentThread();
    }

    /** The next request stands on a line of code, or on none. See `Op::Line`. */
    static void atRequest(String description, List<Object> values) {
        isPaused = description.isEmpty();
        if (isPaused) {
            return;
        } else if (calls.isEmpty()) {
            enter("", "check");
        }
        String[] words = description.split(" ");
        for (int i = 0; i < values.size(); i++) {
            top().variables.put(words[i + 1], values.get(i));
        }
        top().line = Integer.parseInt(words[0]);
        step("line", null);
    }

    public static void enter(String file, String name) {
        if (!isNoticed()) {
            return;
        } else if (calls.size() >= DEEPEST) {
            throw new StackOverflowError();
        }
        Call call = new Call();
        call.file = file;
        call.name = name;
        call.isRecorded = within.isEmpty() || ("." + name).endsWith("." + within)
            || !calls.isEmpty() && top().isRecorded;
        calls.add(call);
    }

    /** `scope` has the names of the variables that can be seen here, each between spaces. */
    public static void line(int line, boolean isLoop, String scope) {
        if (!isNoticed()) {
            return;
        }
        Call call = top();
        for (Object name : call.variables.keySet().toArray()) {
            if (!scope.contains(" " + name + " ")) {
                call.variables.remove(name);
            }
        }
        // A line is one step, but a loop within it is one each time round.
        boolean isStep = line != call.line || isLoop && call.hasLooped;
        call.hasLooped = isLoop || call.hasLooped && !isStep;
        call.line = line;
        if (isStep) {
            step("line", null);
        }
    }

    public static void set(Object value, String name) {
        if (isNoticed()) {
            top().variables.put(name, value);
        }
    }

    /** A class is first read here, since reading it sooner would run its initializers sooner. */
    public static void setStatic(Class<?> owner) {
        if (isNoticed() && !owner.isEnum() && !statics.contains(owner)) {
            statics.add(owner);
        }
    }

    /** A constructor's result is its object. */
    public static void leave(Object result) {
        if (!isNoticed()) {
            return;
        }
        Object value = top().name.startsWith("new ") ? top().variables.get("this") : result;
        boolean hasSteps = top().line > 0;
        if (hasSteps && (calls.size() == 1 || !calls.get(calls.size() - 2).isRecorded)) {
            step("ended", value);
        }
        pop();
        if (hasSteps && !calls.isEmpty()) {
            step("returned", value);
        }
    }

    public static void unwind(Throwable thrown) {
        if (!isNoticed()) {
            return;
        } else if (thrown != lastThrown) {
            lastThrown = thrown;
            step("thrown", thrown.getClass().getSimpleName());
        }
        pop();
    }

    private static boolean isNoticed() {
        return Thread.currentThread() == thread;
    }

    private static Call top() {
        return calls.get(calls.size() - 1);
    }

    private static void pop() {
        calls.remove(calls.size() - 1);
        kept = Math.min(kept, Math.max(0, calls.size() - 1));
    }

    private static void step(String event, Object value) {
        if (isPaused || !top().isRecorded || top().line == 0) {
            return;
        }
        // A library's collection may call the student's code while it is read.
        thread = null;
        try {
            streams.writeStep(Json.write(describe(event, value)));
            kept = calls.size() - 1;
        } finally {
            thread = Thread.currentThread();
        }
    }

    private static Map<String, Object> describe(String event, Object value) {
        int depth = calls.size();
        List<Object> roots = new ArrayList<>();
        roots.addAll(calls.subList(Math.min(kept, Math.max(0, depth - CALLS_WATCHED)), depth));
        roots.addAll(calls.subList(0, Math.min(depth, CALLS_WATCHED)));
        roots.addAll(statics);
        roots.add(value);
        List<Object> moved = new ArrayList<>();
        for (Call call : calls.subList(kept, depth)) {
            moved.add(Arrays.asList(heap.value(call), call.file, call.line));
        }
        Map<String, Object> step = new LinkedHashMap<>();
        step.put("event", event);
        step.put("value", heap.value(value));
        step.put("kept", kept);
        step.put("calls", moved);
        step.put("statics", heap.values(statics));
        step.put("objects", heap.changes(roots));
        step.put("errors", streams.takeErrors());
        return step;
    }
}
