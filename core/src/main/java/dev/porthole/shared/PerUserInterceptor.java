package dev.porthole.shared;

import dev.porthole.Browser;
import dev.porthole.port.Interceptor;
import java.util.function.Supplier;

/** An interceptor that follows one session, and so needs a twin for each of a test's named users. */
public interface PerUserInterceptor extends Interceptor {
    /** Returns the twin. The supplier gives the user's session from its first command on. */
    Interceptor forUser(String name, Supplier<Browser> session);
}
