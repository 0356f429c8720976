package dev.porthole.app;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.app.internal.MailPage;
import dev.porthole.app.internal.Mailpit;
import dev.porthole.app.internal.Mailpit.Summary;
import dev.porthole.port.Deadline;
import dev.porthole.shared.CallScope;
import dev.porthole.shared.Durations;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/**
 * The mail that reaches the Mailpit of the {@code mail} setting from now on. Older messages are never in it, so make it
 * before the action that sends one. A JUnit test can take it as a parameter.
 *
 * <pre>{@code
 * Mailbox mail = Mailbox.watch(browser.settings());
 * page.button("Send recovery email").click();
 * mail.open(browser, "ada@example.com", "Reset").link("Choose a new password").click();
 * }</pre>
 */
public final class Mailbox {
    private static final Duration POLL = Duration.ofMillis(40);
    private static final int MOST_LISTED = 5;

    private final Mailpit mailpit;
    private final Instant newestBefore;
    private final Set<String> older;
    private final Set<String> opened = new HashSet<>();

    private Mailbox(Mailpit mailpit, List<Summary> before) {
        this.mailpit = mailpit;
        this.newestBefore = before.isEmpty() ? Instant.MIN : before.get(0).received();
        this.older = before.stream().map(Summary::id).collect(Collectors.toSet());
    }

    /**
     * Begins to watch. Fails with {@code INVALID_SETTING} if {@code mail} is not set, and with {@code REQUEST_FAILED} if no
     * Mailpit answers there.
     */
    public static Mailbox watch(Settings settings) {
        if (!settings.isSet(Settings.MAIL)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Mail is read from a Mailpit. Give its address in the setting mail, such as mail=http://localhost:8025.");
        }
        var mailpit = new Mailpit(settings);
        return new Mailbox(mailpit, mailpit.list(0, Deadline.after(settings.get(Settings.TIMEOUT))));
    }

    /**
     * Waits for a message to this address whose subject contains the text, ignoring case, and shows it in a new tab,
     * which becomes the current one. Of several it takes the newest, and a second call waits for a further message. Fails
     * with {@code NO_MAIL}.
     */
    public synchronized Page open(Browser browser, String address, String subject) {
        Duration timeout = CallScope.timeout().orElse(browser.settings().get(Settings.TIMEOUT));
        Summary message = await(address.strip(), subject.strip(), Deadline.after(timeout));
        opened.add(message.id());
        String url = mailpit.addressOf(message);
        String html = mailpit.html(message, Deadline.after(browser.settings().get(Settings.LOAD_TIMEOUT)));
        browser.stub(url, MailPage.of(message.subject(), html));
        Page page = browser.newPage();
        page.open(url);
        return page;
    }

    private Summary await(String address, String subject, Deadline deadline) {
        while (true) {
            boolean last = deadline.expired();
            List<Summary> arrived = arrived();
            Optional<Summary> match = arrived.stream()
                    .filter(message -> message.recipients().stream().anyMatch(address::equalsIgnoreCase))
                    .filter(message ->
                            message.subject().toLowerCase(Locale.ROOT).contains(subject.toLowerCase(Locale.ROOT)))
                    .filter(message -> !opened.contains(message.id()))
                    .findFirst();
            if (match.isPresent()) {
                return match.get();
            }
            if (last) {
                throw none(address, subject, arrived, deadline);
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    private List<Summary> arrived() {
        List<Summary> found = new ArrayList<>();
        for (int skipped = 0; ; skipped += Mailpit.PAGE_SIZE) {
            List<Summary> page =
                    mailpit.list(skipped, Deadline.after(mailpit.settings().get(Settings.TIMEOUT)));
            List<Summary> recent = page.stream()
                    .filter(message -> !message.received().isBefore(newestBefore))
                    .toList();
            recent.stream().filter(message -> !older.contains(message.id())).forEach(found::add);
            if (recent.size() < Mailpit.PAGE_SIZE) {
                return found;
            }
        }
    }

    private PortholeException none(String address, String subject, List<Summary> arrived, Deadline deadline) {
        String others = arrived.stream()
                .limit(MOST_LISTED)
                .map(message -> "\n  to " + String.join(", ", message.recipients()) + ": \"" + message.subject() + "\""
                        + (opened.contains(message.id()) ? " (already opened)" : ""))
                .collect(Collectors.joining());
        return new PortholeException(
                ErrorCode.NO_MAIL,
                "No email to " + address + (subject.isEmpty() ? "" : " about \"" + subject + "\"") + " arrived within "
                        + Durations.inWords(deadline.timeout()) + ". "
                        + (arrived.isEmpty()
                                ? "None has arrived since the test began. Does the application send to Mailpit's SMTP port?"
                                : "Since the test began, these have:" + others));
    }
}
