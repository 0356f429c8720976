package dev.porthole.bdd.steps;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.Should;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.port.Secrets;

/** A check on a value that is already in hand, and so has nothing to wait for. */
record ValueAssertion(String subject, Should should, String predicate) {
    private static final int SHOWN = 300;

    void verify(World world, boolean holds, String actual) {
        if (holds != (should == Should.SHOULD)) {
            Secrets secrets = world.browser().secrets();
            String seen = secrets.mask(actual);
            String shown = seen.codePoints().count() > SHOWN
                    ? seen.substring(0, seen.offsetByCodePoints(0, SHOWN)) + "..."
                    : seen;
            throw new PortholeException(
                    ErrorCode.CHECK_FAILED,
                    secrets.mask(subject + " " + should + " " + predicate) + ". It is " + Quoted.write(shown) + ".");
        }
    }
}
