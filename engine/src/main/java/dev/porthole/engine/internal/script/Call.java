package dev.porthole.engine.internal.script;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.JsonMappers;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A call of a page script function.
 *
 * @param args the Java method's parameters by name, except that one named {@code order} gives its own members
 */
public record Call<T>(String name, ObjectNode args, JavaType result) {
    /** What a reply can tell besides the result, to spare a call. */
    public enum Note {
        ENTRIES,
        VIRTUAL_LISTS
    }

    /** Implements an interface whose methods are functions of the script. */
    public static <A> A proxy(Class<A> api, Function<Call<?>, Object> handler) {
        return api.cast(Proxy.newProxyInstance(
                api.getClassLoader(), new Class<?>[] {api}, (proxy, method, args) -> handler.apply(of(method, args))));
    }

    private static Call<?> of(Method method, Object[] values) {
        ObjectNode args = Json.object();
        Parameter[] parameters = method.getParameters();
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i].getName().equals("order")) {
                args.setAll(Json.MAPPER.<ObjectNode>valueToTree(values[i]));
            } else {
                args.putPOJO(parameters[i].getName(), values[i]);
            }
        }
        JavaType result = Json.MAPPER.constructType(method.getGenericReturnType());
        return new Call<>(method.getName(), args, result.hasRawClass(Call.class) ? result.containedType(0) : result);
    }

    /** Returns the text that the script's {@code call} method takes. */
    public String request(long refs, @Nullable String captureSince, String after, Set<Note> notes) {
        ObjectNode request = Json.object().put("name", name).put("refs", refs).put("after", after);
        request.put("captureSince", captureSince).putPOJO("notes", notes);
        return Json.write(request.set("args", args));
    }

    public Reply reply(String text) {
        try {
            return Json.MAPPER.readValue(text, Reply.class);
        } catch (JacksonException mismatch) {
            throw failure(mismatch.toString());
        }
    }

    /** Binds what the function returned, or throws {@code BROWSER_ERROR} if that is not of its declared type. */
    @SuppressWarnings("unchecked") // The result type is T.
    public T read(@Nullable JsonNode value) {
        try {
            return (T) bind(value == null ? Json.MAPPER.nullNode() : value, result);
        } catch (JacksonException mismatch) {
            throw failure(mismatch.toString());
        }
    }

    private Object bind(JsonNode value, JavaType type) {
        if (type.hasRawClass(Outcome.class)) {
            return value.has("notReady")
                    ? new Outcome.NotReady<>(JsonMappers.bind(Json.MAPPER, value.get("notReady"), PageProblem.class))
                    : new Outcome.Done<>(bind(value, type.containedType(0)));
        }
        Object bound = JsonMappers.bind(Json.MAPPER, value, type);
        if (bound == null && !type.hasRawClass(Void.class) && !type.hasRawClass(void.class)) {
            throw failure("It returned nothing.");
        }
        return bound;
    }

    public PortholeException failure(String why) {
        return new PortholeException(ErrorCode.BROWSER_ERROR, "Porthole's page script failed in " + name + ": " + why);
    }
}
