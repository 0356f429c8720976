package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.TabMonitor;
import dev.porthole.playwright.internal.initscript.InitScriptTab;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import dev.porthole.port.TabCommand;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.navigation.ReadResponse;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.navigation.Response;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moving a tab, and reading the response that it got. */
record PlaywrightNavigation(ContextSessions sessions) {
    Navigated navigate(Navigate command, Deadline deadline) {

        Readiness until = command.options().get(Navigate.UNTIL).orElse(null);
        return move(command, until, deadline, driver -> driver.navigate(command.url(), deadline));
    }

    Navigated reload(Reload command, Deadline deadline) {

        return move(command, null, deadline, driver -> driver.reload(deadline));
    }

    Navigated back(GoBack command, Deadline deadline) {
        return traverse(command, -1, "There is no page to go back to.", deadline);
    }

    Navigated forward(GoForward command, Deadline deadline) {
        return traverse(command, 1, "There is no page to go forward to.", deadline);
    }

    Response response(ReadResponse command, Deadline deadline) {
        PlaywrightTab tab = sessions.tab(command.tab()).usable();
        InitScriptTab driver = tab.driver();
        Response response = driver.response()
                .orElseThrow(() -> new PortholeException(Problem.of(ErrorCode.NAVIGATION_FAILED)
                        .with(Problem.URL, driver.url())
                        .with(Problem.REASON, "No response made this page. Open a web page first.")));
        if (!command.options().isOn(ReadResponse.BODY)) {
            return response;
        }
        String body = tab.await(driver.responseBody(), deadline);
        return new Response(response.url(), response.status(), response.headers(), body);
    }

    private Navigated traverse(TabCommand<Navigated> command, int step, String atTheEnd, Deadline deadline) {
        return move(command, null, deadline, driver -> {
            if (!driver.traverse(step, deadline)) {
                throw new PortholeException(Problem.of(ErrorCode.NO_HISTORY)
                        .with(Problem.REASON, atTheEnd)
                        .with(Problem.NOTHING_SENT, true));
            }
        });
    }

    private Navigated move(
            TabCommand<Navigated> command, @Nullable Readiness until, Deadline deadline, Consumer<InitScriptTab> go) {
        InitScriptTab driver = sessions.tab(command.tab()).driver();
        TabMonitor monitor = driver.monitor();
        // A crashed tab may navigate: that is how it recovers.
        if (monitor.dialog().isPresent()) {
            monitor.requireUsable();
        }
        long mark = monitor.beginAction();
        try {
            go.accept(driver);
            monitor.awaitPage(mark, until, deadline);
        } catch (Interruption e) {
            throw monitor.failureOf(e);
        }
        return new Navigated(
                driver.url(), driver.response().map(Response::status).orElse(0));
    }
}
