/**
 * What every backend needs for a session beyond its elements: saved state, storage, stubs, emulation and video. Not
 * API.
 */
@NullMarked
package dev.porthole.engine.shared.session;

import org.jspecify.annotations.NullMarked;
