package dev.porthole.shared.recording;

import dev.porthole.port.Command;
import dev.porthole.port.Event;
import dev.porthole.port.TabId;

/**
 * A person did something in a watched tab, or pointed at something to check.
 *
 * @param gesture if the previous such event of the session has the same, this one takes its place: a field's text has
 *     grown, or a click has become a double one
 * @param command what would do the same; a password in it is a secret text
 * @param role of the element acted on; empty if it has none, or there is none
 * @param name of that element; likewise
 */
public record RecordedAction(TabId tab, String gesture, Command<?> command, String role, String name)
        implements Event {}
