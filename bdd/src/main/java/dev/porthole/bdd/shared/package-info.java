/** Running features and sentences, and writing them, for the command and the MCP tools. Not API. */
@NullMarked
package dev.porthole.bdd.shared;

import org.jspecify.annotations.NullMarked;
