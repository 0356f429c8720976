package dev.porthole.shared;

import dev.porthole.port.Command;
import dev.porthole.port.Deadline;

/**
 * An HTTP request that this process sends, not the backend. As a command, it passes the policy and is in the trace, under
 * its {@code toString()}.
 */
public interface LocalRequest<R> extends Command<R> {
    String url();

    R send(Deadline deadline);
}
