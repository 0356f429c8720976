package dev.porthole.bdd.internal.export;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.bdd.internal.export.ExportedStep.Place;
import dev.porthole.bdd.internal.export.ExportedStep.Role;
import dev.porthole.bdd.internal.glue.ModifiedSentence;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.port.Command;
import dev.porthole.port.Element;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.shared.BasicLogin;
import dev.porthole.shared.SecretNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The steps that have been done in one session. URLs and files stay absolute until an export is written. */
public final class StepLog {
    /** Far more than any test that a person would read; an agent that runs for days must not fill the heap. */
    public static final int MOST_STEPS = 5_000;

    private static final int MOST_ENTERED = 50;
    private static final int LONGEST_ENTERED = 300;
    private static final Pattern KEYWORD = Pattern.compile("(?:(Given|When|Then|And|But|\\*) )?(.*)", Pattern.DOTALL);

    /**
     * A password that is being entered key by key.
     *
     * @param fresh whether no earlier step entered the same
     */
    private record Keyed(String soFar, String label, String into, boolean fresh) {}

    private final SecretVariables secrets;
    private final String unique;
    private final boolean hasBaseUrl;
    private final List<ExportedStep> steps = new ArrayList<>();
    private final List<String> entered = new ArrayList<>();
    private String baseUrl;
    private Place place = new Place("", "");
    private boolean overflowed;
    private boolean begunAfresh;
    private int carriedOver;
    private @Nullable Keyed keyed;

    /**
     * @param baseUrl the session's, or empty
     * @param unique what <code>${unique}</code> stands for in the session, or empty
     */
    public StepLog(SecretVariables secrets, String baseUrl, String unique) {
        this.secrets = secrets;
        this.unique = unique;
        this.baseUrl = Urls.directoryOf(baseUrl);
        this.hasBaseUrl = !baseUrl.isEmpty();
    }

    /** Says where the next steps are done. */
    public void at(String user, String url) {
        place = new Place(user, url);
    }

    public void add(Keyword keyword, String text) {
        add(keyword, text, Role.OTHER, List.of());
    }

    void add(Keyword keyword, String text, Role role, List<Element> controls) {
        add(new ExportedStep(keyword, text, role, place, place.user(), controls));
    }

    private void add(ExportedStep step) {
        keyed = null;
        overflowed |= steps.size() == MOST_STEPS;
        if (!overflowed) {
            steps.add(unique.isEmpty() ? step : step.reworded(step.text().replace(unique, "${unique}")));
        }
    }

    /** Keys that follow one another into a password field become one step, which types a variable. */
    void addSecretKey(String character, String label, String into) {
        String secret = character;
        Keyed before = keyed;
        if (before != null && before.label().equals(label) && before.into().equals(into) && !overflowed) {
            secret = before.soFar() + character;
            steps.remove(steps.size() - 1);
            if (before.fresh()) {
                secrets.forget(before.soFar());
            }
        }
        boolean fresh = !secrets.has(secret);
        add(Keyword.WHEN, "I type " + Quoted.write(secrets.variableFor(secret, label)) + into);
        keyed = new Keyed(secret, label, into, fresh);
    }

    /** Begins a sentence whose commands are logged one by one until it has passed. Returns the mark for its end. */
    public int beginWorded() {
        keyed = null;
        return steps.size();
    }

    /**
     * Puts a sentence, with or without its keyword, in place of the steps that its commands were logged as.
     *
     * @param user with {@code url}, where the sentence began
     * @param directory where the names of its files start
     */
    public void endWorded(int mark, String step, String user, String url, Path directory) {
        List<ExportedStep> parts = List.copyOf(steps.subList(mark, steps.size()));
        steps.subList(mark, steps.size()).clear();
        Matcher words = KEYWORD.matcher(step.strip());
        if (!words.matches() || words.group(2).matches("(?s)(print|show) .*")) {
            return;
        }
        // With no base URL, a path means the origin of the present page, which a replay's base URL may not be.
        String text = FileNames.absolute(hasBaseUrl ? words.group(2) : Urls.absolute(words.group(2), url), directory);
        String unquoted = text.lines().findFirst().orElse("").replaceAll(Quoted.PATTERN, "");
        Keyword keyword = unquoted.contains("should") || "Then".equals(words.group(1))
                ? Keyword.THEN
                : "Given".equals(words.group(1)) ? Keyword.GIVEN : Keyword.WHEN;
        Role role = parts.stream()
                .map(ExportedStep::role)
                .filter(each -> each != Role.SETS_SCENE)
                .findFirst()
                .orElse(parts.isEmpty() ? Role.OTHER : Role.SETS_SCENE);
        List<Element> controls =
                parts.stream().flatMap(part -> part.entered().stream()).toList();
        add(new ExportedStep(keyword, text, role, new Place(user, url), place.user(), controls));
    }

    /**
     * Puts {@code I try to} before the last step that gave this control a value, which the page has since undone.
     *
     * @return whether there is such a step
     */
    public boolean markUndone(Element control) {
        for (int i = steps.size() - 1; i >= 0; i--) {
            ExportedStep step = steps.get(i);
            if (step.entered().stream().anyMatch(each -> isSame(each, control))) {
                if (!step.text().matches("(?s)(I )?try to .*")) {
                    steps.set(i, step.reworded(new ModifiedSentence("", true, null).around(step.text())));
                }
                return true;
            }
        }
        return false;
    }

    /** Whether these describe one element, which may have moved. */
    public static boolean isSame(Element one, Element other) {
        return one.name().equals(other.name()) && one.tag().equals(other.tag());
    }

    /** Notes the origin, the secrets and the typed text of a command, whether or not it becomes a step. */
    public void learnFrom(Command<?> command, @Nullable Object result) {
        if (command instanceof Navigate navigate) {
            BasicLogin.spelledIn(navigate.url()).ifPresent(login -> learn(login.password(), "HTTP password"));
            baseUrl = baseUrl.isEmpty() ? Urls.originOf(navigate.url()) : baseUrl;
        } else if (command instanceof Authenticate authenticate) {
            learn(authenticate.password(), "HTTP password");
        } else if (result instanceof Acted acted) {
            Text text = command instanceof Fill fill
                    ? fill.text()
                    : command instanceof Type type ? type.text() : Text.of("");
            String label = acted.element().name();
            if (acted.secret() || text.isSecret() || SecretNames.isSecret(label, text.reveal())) {
                learn(text, label);
            } else if (!text.reveal().isEmpty() && text.reveal().length() <= LONGEST_ENTERED) {
                entered.add(text.reveal());
                entered.subList(0, Math.max(0, entered.size() - MOST_ENTERED)).clear();
            }
        }
    }

    /** Has this value written as a variable, wherever it stands. */
    public void learn(Text secret, String label) {
        if (!secret.reveal().isEmpty()) {
            secrets.variableFor(secret.reveal(), label);
        }
    }

    /** The latest texts that were typed and are no secret. */
    public List<String> entered() {
        return List.copyOf(entered);
    }

    /** Forgets the steps, but for those whose effect lasts. */
    public void beginAfresh() {
        begunAfresh |= steps.removeIf(step -> step.role() != Role.SETS_SCENE);
        carriedOver = steps.size();
        overflowed = false;
        keyed = null;
    }

    /** Whether nothing has been done since the session or the export began. */
    public boolean isEmpty() {
        return steps.size() == carriedOver;
    }

    public int size() {
        return steps.size();
    }

    /** Fails with {@code LIMIT_EXCEEDED} if some were not kept. */
    List<ExportedStep> steps() {
        if (overflowed) {
            throw tooMany();
        }
        return steps;
    }

    public static PortholeException tooMany() {
        return new PortholeException(
                ErrorCode.LIMIT_EXCEEDED,
                "More than " + MOST_STEPS
                        + " steps were done, which is past the limit for a feature. Begin afresh, and export sooner.");
    }

    boolean wasBegunAfresh() {
        return begunAfresh;
    }

    /** The session's, if that names a site or a directory, or else the first origin that it opened. May be empty. */
    String baseUrl() {
        return baseUrl;
    }

    SecretVariables secrets() {
        return secrets;
    }

    boolean hasActed() {
        return steps.stream().skip(carriedOver).anyMatch(step -> step.keyword() != Keyword.GIVEN);
    }
}
