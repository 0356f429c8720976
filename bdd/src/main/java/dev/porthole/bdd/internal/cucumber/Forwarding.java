package dev.porthole.bdd.internal.cucumber;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes a few answers of an object from Cucumber's parser, whose classes cannot be extended or made from outside. */
record Forwarding(Object original, Class<?> type, Map<String, Object> answers) implements InvocationHandler {
    /**
     * Returns an instance of the type that passes each call to the original, except calls of the type's own default
     * methods and of the methods that the answers name. It equals only itself.
     */
    static <T> T to(Object original, Class<T> type, Map<String, Object> answers) {
        var handler = new Forwarding(original, type, answers);
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("equals")) {
            return proxy == arguments[0];
        }
        if (method.isDefault() && method.getDeclaringClass() == type) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        try {
            Object answer = answers.get(method.getName());
            return answer != null ? answer : method.invoke(original, arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }
}
