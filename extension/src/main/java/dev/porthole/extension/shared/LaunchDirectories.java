package dev.porthole.extension.shared;

import java.nio.file.Path;

/**
 * Where a transport may put files before the browser starts. Both are private, and are removed with the browser.
 *
 * @param profile the browser's user data directory
 */
public record LaunchDirectories(Path profile, Path scratch) {}
