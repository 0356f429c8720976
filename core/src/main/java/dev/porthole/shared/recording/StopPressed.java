package dev.porthole.shared.recording;

import dev.porthole.port.Event;
import dev.porthole.port.TabId;

/** A person pressed Stop in the recorder's overlay. */
public record StopPressed(TabId tab) implements Event {}
