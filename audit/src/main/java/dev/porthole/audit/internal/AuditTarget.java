package dev.porthole.audit.internal;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.shared.Attachment;
import dev.porthole.shared.Mark;
import java.util.List;

/** What a check looks at: a page, or with a target a part of it. */
public record AuditTarget(Page page, Query target) {
    public Settings settings() {
        return page.browser().settings();
    }

    /** As the start of a sentence. */
    public String name() {
        String name = target.isPage() ? "the page" : target.toString();
        return name.startsWith("the ") ? "T" + name.substring(1) : name;
    }

    public PortholeException failure(String reason, List<Attachment> attachments) {
        return failure(reason, attachments, List.of());
    }

    public PortholeException failure(String reason, List<Attachment> attachments, List<Mark> marks) {
        return new PortholeException(Problem.of(ErrorCode.CHECK_FAILED)
                .with(Problem.REASON, reason)
                .with(Attachment.OF_PROBLEM, attachments)
                .with(Mark.OF_PROBLEM, marks)
                .with(Problem.SECRETS, page.browser().secrets()));
    }
}
