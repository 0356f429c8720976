package dev.porthole.audit;

import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.audit.internal.AuditTarget;
import dev.porthole.audit.internal.AxeScan;
import dev.porthole.audit.internal.ViolationFormatter;
import dev.porthole.audit.internal.ViolationMarks;
import dev.porthole.port.Bytes;
import dev.porthole.port.Query;
import dev.porthole.shared.Attachment;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs axe-core in the live page, its frames and its open shadow roots. It is immutable. Unless told otherwise it
 * applies the rules of WCAG 2.1, levels A and AA, and every impact counts.
 *
 * <pre>{@code
 * Accessibility.of(page).atLeast(Impact.SERIOUS).except("color-contrast").check();
 * }</pre>
 */
public final class Accessibility {
    private static final List<String> WCAG_21_AA = List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa");

    private final AuditTarget subject;
    private final Impact least;
    private final AxeScan.Rules rules;

    private Accessibility(AuditTarget subject, Impact least, AxeScan.Rules rules) {
        this.subject = subject;
        this.least = least;
        this.rules = rules;
    }

    /** Prepares an audit of the whole page. Nothing runs until {@link #check} or {@link #violations}. */
    public static Accessibility of(Page page) {
        return of(new AuditTarget(page, Query.PAGE));
    }

    /** Prepares an audit of this element and what is inside it. */
    public static Accessibility of(Locator part) {
        return of(new AuditTarget(part.page(), part.query()));
    }

    private static Accessibility of(AuditTarget subject) {
        return new Accessibility(subject, Impact.MINOR, new AxeScan.Rules(WCAG_21_AA, List.of(), List.of(), List.of()));
    }

    /** Ignores violations with a lower impact than this. */
    public Accessibility atLeast(Impact impact) {
        return new Accessibility(subject, impact, rules);
    }

    /** Applies the rules with these tags of axe-core, such as {@code wcag22aa} or {@code best-practice}, as well. */
    public Accessibility alsoTagged(String... tags) {
        return with(new AxeScan.Rules(plus(rules.tags(), tags), rules.only(), rules.except(), rules.excluded()));
    }

    /** Applies only the axe-core rules with these ids, whatever their tags. */
    public Accessibility only(String... ids) {
        return with(new AxeScan.Rules(rules.tags(), plus(rules.only(), ids), rules.except(), rules.excluded()));
    }

    /** Skips the axe-core rules with these ids. */
    public Accessibility except(String... ids) {
        return with(new AxeScan.Rules(rules.tags(), rules.only(), plus(rules.except(), ids), rules.excluded()));
    }

    /** Skips what these CSS selectors match in any frame, such as a third party's widget. */
    public Accessibility excluding(String... selectors) {
        return with(new AxeScan.Rules(rules.tags(), rules.only(), rules.except(), plus(rules.excluded(), selectors)));
    }

    /**
     * Waits as {@link Page#settle} does, runs the audit, and returns the violations, worst first.
     *
     * @throws dev.porthole.PortholeException {@code INVALID_ARGUMENT} for an unknown rule or tag
     */
    public List<Violation> violations() {
        subject.page().settle();
        return new AxeScan(subject, rules)
                .violations().stream()
                        .filter(violation -> violation.impact().compareTo(least) >= 0)
                        .sorted(Comparator.comparing(Violation::impact)
                                .reversed()
                                .thenComparing(Violation::rule))
                        .toList();
    }

    /**
     * Fails with {@code CHECK_FAILED} if there are any {@link #violations}. The message names the worst, and the report
     * lists all.
     */
    public void check() {
        List<Violation> violations = violations();
        if (!violations.isEmpty()) {
            String all = subject.page().browser().secrets().mask(ViolationFormatter.inFull(violations));
            throw subject.failure(
                    ViolationFormatter.inBrief(subject.name(), violations),
                    List.of(new Attachment("accessibility.txt", "text/plain", Bytes.utf8(all))),
                    ViolationMarks.of(subject, violations));
        }
    }

    private Accessibility with(AxeScan.Rules newRules) {
        return new Accessibility(subject, least, newRules);
    }

    private static List<String> plus(List<String> known, String... more) {
        return Stream.concat(known.stream(), Stream.of(more)).toList();
    }
}
