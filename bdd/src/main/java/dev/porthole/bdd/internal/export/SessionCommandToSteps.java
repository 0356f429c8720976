package dev.porthole.bdd.internal.export;

import static dev.porthole.bdd.internal.export.CommandToSteps.lower;
import static dev.porthole.bdd.internal.export.CommandToSteps.quote;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.porthole.bdd.internal.export.ExportedStep.Role;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.port.Command;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.emulation.Device;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.GrantPermissions;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.network.ClearStubs;
import dev.porthole.port.network.DelayRequests;
import dev.porthole.port.network.FailRequests;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.SetOffline;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.storage.ClearStorage;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.storage.SetCookies;
import dev.porthole.port.storage.WriteStorage;
import dev.porthole.port.tabs.ActivateTab;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.ResizeWindow;
import dev.porthole.shared.PassTime;
import dev.porthole.shared.SecretNames;
import dev.porthole.shared.SetTime;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the commands that have no target: going somewhere, tabs, dialogs, and setting the scene. */
final class SessionCommandToSteps {
    private static final Map<Class<?>, BiFunction<StepLog, Command<?>, List<String>>> TELLERS = new HashMap<>();

    static {
        many(Navigate.class, (log, go) -> List.of((log.hasActed() ? "I go to " : "I am on ") + quote(go.url())));
        one(GoBack.class, back -> "I go back");
        one(GoForward.class, forward -> "I go forward");
        one(
                Reload.class,
                reload -> reload.options().isOn(Reload.BYPASS_CACHE)
                        ? "I reload the page without the cache"
                        : "I reload the page");
        one(OpenTab.class, open -> "I open a new tab");
        one(CloseTab.class, close -> "I close the tab");
        // The switch to a command's tab is told before any command.
        many(ActivateTab.class, (log, activate) -> List.of());
        one(
                ResizeWindow.class,
                resize -> "I resize the window to " + resize.size().width() + " by "
                        + resize.size().height());
        one(
                AnswerDialog.class,
                answer -> answer.options()
                        .get(AnswerDialog.TEXT)
                        .map(text -> "I answer the dialog with " + quote(text.reveal()))
                        .orElse(answer.accept() ? "I accept the dialog" : "I dismiss the dialog"));
        many(
                AwaitDownload.class,
                (log, await) -> await
                        .options()
                        .get(AwaitDownload.NAME)
                        .map(name -> "a file named " + quote(name) + " should be downloaded")
                        .stream()
                        .toList());
        many(
                Authenticate.class,
                (log, basic) -> List.of("I use basic authentication as " + quote(basic.user()) + " with password "
                        + Quoted.write(
                                log.secrets().variableFor(basic.password().reveal(), "")) + " for "
                        + quote(basic.origin())));
        one(StubRequests.class, SessionCommandToSteps::stub);
        one(FailRequests.class, fail -> "requests to " + quote(fail.pattern().glob()) + " fail");
        one(
                DelayRequests.class,
                slow -> "requests to " + quote(slow.pattern().glob()) + " are delayed by "
                        + slow.delay().toMillis() / 1000.0 + " seconds");
        one(SetTime.class, set -> "the time is " + quote(set.time()));
        one(PassTime.class, pass -> CommandToSteps.seconds(pass.time()) + " seconds pass");
        one(ClearStubs.class, clear -> "requests are no longer stubbed");
        one(SetOffline.class, set -> set.offline() ? "I go offline" : "I go online");
        many(
                SetCookies.class,
                (log, set) -> set.cookies().stream()
                        .map(cookie -> "I set the cookie " + quote(cookie.name()) + " to "
                                + stored(log, cookie.name(), cookie.value()))
                        .toList());
        one(
                DeleteCookies.class,
                delete -> delete.options()
                        .get(DeleteCookies.NAME)
                        .map(name -> "I delete the cookie " + quote(name))
                        .orElse("I delete all cookies"));
        many(
                WriteStorage.class,
                (log, write) -> write.items().entrySet().stream()
                        .map(item -> "I set the " + lower(write.area()) + " storage item " + quote(item.getKey())
                                + " to " + stored(log, item.getKey(), item.getValue()))
                        .toList());
        one(
                ClearStorage.class,
                clear -> clear.options()
                        .get(ClearStorage.KEY)
                        .map(key -> "I delete the " + lower(clear.area()) + " storage item " + quote(key))
                        .orElse("I clear the " + lower(clear.area()) + " storage"));
        one(LoadState.class, load -> "I load the signed-in state from " + quote(load.file()));
        many(Emulate.class, (log, emulate) -> emulation(emulate.options()));
        one(
                GrantPermissions.class,
                grant -> grant.permissions().isEmpty()
                        ? "I revoke all permissions"
                        : "I grant the "
                                + quote(grant.permissions().stream()
                                        .sorted()
                                        .map(CommandToSteps::lower)
                                        .collect(Collectors.joining(", ")))
                                + " permissions");
    }

    private SessionCommandToSteps() {}

    private static <C> void one(Class<C> type, Function<C, String> sentence) {
        many(type, (log, command) -> List.of(sentence.apply(command)));
    }

    private static <C> void many(Class<C> type, BiFunction<StepLog, C, List<String>> sentences) {
        TELLERS.put(type, (log, command) -> sentences.apply(log, type.cast(command)));
    }

    static boolean tells(Command<?> command) {
        return TELLERS.containsKey(command.getClass());
    }

    static void tell(StepLog log, Command<?> command) {
        boolean sceneSetting = !(command instanceof TabCommand) || command instanceof Navigate;
        Keyword keyword = command instanceof AwaitDownload
                ? Keyword.THEN
                : sceneSetting && !log.hasActed() ? Keyword.GIVEN : Keyword.WHEN;
        Role role = command instanceof Navigate
                ? Role.OPENS_PAGE
                : sceneSetting && !(command instanceof OpenTab || command instanceof AwaitDownload)
                        ? Role.SETS_SCENE
                        : Role.OTHER;
        requireNonNull(TELLERS.get(command.getClass()))
                .apply(log, command)
                .forEach(sentence -> log.add(keyword, sentence, role, List.of()));
    }

    private static String stored(StepLog log, String name, String value) {
        return !value.isEmpty() && SecretNames.isSecret(name, value)
                ? Quoted.write(log.secrets().variableFor(value, name))
                : quote(value);
    }

    private static String stub(StubRequests stub) {
        Reply reply = stub.reply();
        String start = "requests to " + quote(stub.pattern().glob()) + " are answered with status " + reply.status();
        String type = reply.headers().getOrDefault("content-type", "").replaceFirst(";.*", "");
        return reply.body().size() == 0
                ? start
                : start + " and:"
                        + CommandToSteps.docString(
                                type, Variables.escape(new String(reply.body().toArray(), UTF_8)));
    }

    private static List<String> emulation(Options<Emulate> options) {
        Optional<Device> device = Stream.of(Device.values())
                .filter(one -> options.get(Emulate.MOBILE).isPresent()
                        && one.options().get(Emulate.VIEWPORT).equals(options.get(Emulate.VIEWPORT)))
                .findFirst();
        return Stream.of(
                        device.map(one -> "the device is " + quote(one.toString()))
                                .or(() -> options.get(Emulate.VIEWPORT)
                                        .map(size -> "the viewport is " + size.width() + " by " + size.height())),
                        options.get(Emulate.USER_AGENT)
                                .filter(agent -> !device.flatMap(
                                                one -> one.options().get(Emulate.USER_AGENT))
                                        .equals(Optional.of(agent)))
                                .map(agent -> "the user agent is " + quote(agent)),
                        options.get(Emulate.LOCALE).map(locale -> "the locale is " + quote(locale)),
                        options.get(Emulate.TIME_ZONE).map(zone -> "the time zone is " + quote(zone)),
                        options.get(Emulate.COLOR_SCHEME).map(scheme -> "the colour scheme is " + quote(lower(scheme))),
                        options.get(Emulate.GEOLOCATION)
                                .map(place -> String.format(
                                        Locale.ROOT, "the location is %f, %f", place.latitude(), place.longitude())))
                .flatMap(Optional::stream)
                .toList();
    }
}
