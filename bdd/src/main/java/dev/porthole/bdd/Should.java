package dev.porthole.bdd;

import dev.porthole.Locator;
import dev.porthole.LocatorExpectation;
import dev.porthole.Page;
import dev.porthole.PageExpectation;
import dev.porthole.Porthole;
import dev.porthole.shared.NotApi;

/** The parameter type {@code {should}}: "should" or "should not". */
public enum Should {
    SHOULD,
    SHOULD_NOT;

    /** Like {@link Porthole#expect(Locator)}, negated for "should not". */
    public LocatorExpectation expect(Locator target) {
        return this == SHOULD
                ? Porthole.expect(target)
                : Porthole.expect(target).not();
    }

    /** Like {@link Porthole#expect(Page)}, negated for "should not". */
    public PageExpectation expect(Page page) {
        return this == SHOULD ? Porthole.expect(page) : Porthole.expect(page).not();
    }

    @NotApi
    public Should opposite() {
        return this == SHOULD ? SHOULD_NOT : SHOULD;
    }

    @Override
    public String toString() {
        return this == SHOULD ? "should" : "should not";
    }
}
