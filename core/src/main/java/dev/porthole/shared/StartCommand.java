package dev.porthole.shared;

import java.nio.file.Path;

/**
 * The setting {@code start}.
 *
 * @param line for the system's shell
 * @param directory that of the file which holds the setting, or else the working directory
 */
public record StartCommand(String line, Path directory) {}
