package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Command;
import dev.porthole.port.Interceptor;
import dev.porthole.port.Problem;
import dev.porthole.port.Trait;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.network.LimitOrigins;
import dev.porthole.port.network.Origins;
import dev.porthole.port.network.StubRequests;
import dev.porthole.shared.CommandParts;
import dev.porthole.shared.LocalRequest;
import dev.porthole.shared.Workspace;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Refuses the commands that the settings forbid, for every front end. The backend holds the origins beyond the first request. */
public final class Policy implements Interceptor {
    private static final Pattern WEB = Pattern.compile("(?i)https?://\\P{Cntrl}*|about:blank");

    private final Origins origins;
    private final boolean agent;
    private final boolean scripts;
    private final boolean cookies;
    private final Workspace workspace;
    private final RateLimit rate;

    private Policy(Settings settings, boolean agent, Workspace workspace) {
        // A page that has joined the broker is in a person's own browser too.
        boolean guarded = agent
                && (settings.get(Settings.ATTACH)
                        || settings.get(Settings.BACKEND).equalsIgnoreCase("broker"));
        this.origins = new Origins(settings.get(Settings.ALLOW_ORIGIN), settings.get(Settings.BLOCK_ORIGIN));
        this.agent = agent;
        this.scripts = settings.get(Settings.ALLOW_SCRIPTS);
        this.cookies = settings.find(Settings.ALLOW_COOKIES).orElse(!guarded);
        this.workspace = workspace;
        this.rate = new RateLimit(settings.get(Settings.RATE_LIMIT), System::nanoTime);
    }

    public static Policy forTests(Settings settings) {
        return new Policy(settings, false, Workspace.forTests(settings));
    }

    public static Policy forAgents(Settings settings, Workspace workspace) {
        return new Policy(settings, true, workspace);
    }

    public Origins origins() {
        return origins;
    }

    public Workspace workspace() {
        return workspace;
    }

    @Override
    public <R> R intercept(Command<R> command, Supplier<R> next) {
        try {
            check(command);
        } catch (PortholeException refusal) {
            throw new PortholeException(refusal.problem().with(Problem.NOTHING_SENT, true), refusal.getCause());
        }
        if (agent && command instanceof Trait.Costly) {
            rate.take();
        }
        return next.get();
    }

    /** Fails with {@code FORBIDDEN}, and names the rule, if the command is not allowed. */
    public void check(Command<?> command) {
        if (command instanceof Navigate navigate) {
            checkAddress(navigate.url());
        } else if (command instanceof LocalRequest<?> request) {
            checkAddress(request.url());
        } else if (command instanceof Trait.RunsScript && !scripts) {
            throw forbidden("Running scripts is forbidden. Allow it with --allow-scripts.");
        } else if (command instanceof StubRequests stub
                && agent
                && !scripts
                && stub.reply().body().size() > 0) {
            throw forbidden(
                    "Running scripts is forbidden, and a stub's body could hold one. Leave the body out, or allow it with --allow-scripts.");
        } else if (command instanceof LimitOrigins && !origins.isUnlimited()) {
            throw forbidden("The origins are limited by the settings, and a command cannot change that.");
        } else if (command instanceof Trait.ReadsCookies && !cookies) {
            throw forbidden("Reading cookies is forbidden. Allow it with --allow-cookies.");
        }
        CommandParts.of(command, Path.class).forEach(file -> checkFile(command, opened(file)));
    }

    private void checkAddress(String url) {
        if (agent && !WEB.matcher(url).matches()) {
            throw forbidden("An agent may open only http and https addresses, not " + url + ".");
        }
        if (!scripts && url.strip().toLowerCase(Locale.ROOT).startsWith("javascript:")) {
            throw forbidden("Running scripts is forbidden, as an address too. Allow it with --allow-scripts.");
        }
        origins.refusal(url).ifPresent(reason -> {
            throw forbidden(reason);
        });
    }

    /** A command that does not say what it does with a file gets the strictest check. */
    private void checkFile(Command<?> command, Path file) {
        if (command instanceof Trait.WritesFiles) {
            workspace.inside(workspace.writable(file));
        } else if (command instanceof Trait.LoadsFiles) {
            workspace.inside(file);
        } else {
            workspace.sendable(file);
        }
    }

    /** The path as a backend opens it. After a link, ".." leads elsewhere than it seems to, so that is checked too. */
    private Path opened(Path file) {
        Path absolute = file.toAbsolutePath();
        if (!absolute.equals(absolute.normalize())) {
            workspace.inside(Workspace.real(absolute));
        }
        return absolute;
    }

    private static PortholeException forbidden(String reason) {
        return new PortholeException(ErrorCode.FORBIDDEN, reason);
    }
}
