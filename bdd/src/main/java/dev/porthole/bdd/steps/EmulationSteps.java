package dev.porthole.bdd.steps;

import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.glue.YieldingStep;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.ColorScheme;
import dev.porthole.port.emulation.Device;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.Geolocation;
import dev.porthole.port.emulation.Permission;
import io.cucumber.java.en.Given;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;

/** The device, the place and the time that pages believe they are in. */
public final class EmulationSteps {
    private final ScenarioContext context = ScenarioContext.current();
    private final World world = new World();

    @Given("the viewport is {number} by {number}")
    @StepDoc("The page's size in every tab. It is 1280 by 720 unless set.")
    public void viewport(int width, int height) {
        world.browser().emulate(Emulate.VIEWPORT.is(new Size(width, height)));
    }

    @Given("the device is {text}")
    @StepDoc("The screen, touch and user agent of an iPhone SE, iPhone 15, iPad, Pixel 8 or Galaxy S24.")
    public void device(String name) {
        world.browser().emulate(Device.named(name));
    }

    @Given("the user agent is {text}")
    @StepDoc("Sets the user agent for scripts and requests.")
    public void userAgent(String userAgent) {
        world.browser().emulate(Emulate.USER_AGENT.is(userAgent));
    }

    @Given("the locale is {text}")
    @StepDoc("Sets the language, the formats and Accept-Language.")
    public void locale(String locale) {
        world.browser().emulate(Emulate.LOCALE.is(locale));
    }

    @Given("the time zone is {text}")
    @StepDoc("Sets the time zone, by its IANA name.")
    public void timeZone(String zone) {
        world.browser().emulate(Emulate.TIME_ZONE.is(zone));
    }

    @YieldingStep("the time is {text}")
    @StepDoc("Sets the pages' clock, as in \"2031-03-04 09:30\", in their time zone. It runs on from there.")
    public void time(String time) {
        TemporalAccessor parsed = StepArguments.time(time);
        if (parsed.isSupported(ChronoField.OFFSET_SECONDS)) {
            world.browser().setTime(Instant.from(parsed));
        } else {
            world.browser().setTime(LocalDateTime.from(parsed));
        }
        context.setTime(LocalDateTime.from(parsed));
    }

    @YieldingStep("{number} second(s) pass(es)")
    @StepDoc("Moves the pages' clock forward at once. The timers that fall due fire in order.")
    public void secondsPass(int count) {
        pass(Duration.ofSeconds(count));
    }

    @YieldingStep("{number} minute(s) pass(es)")
    @StepDoc("The same, in minutes.")
    public void minutesPass(int count) {
        pass(Duration.ofMinutes(count));
    }

    @YieldingStep("{number} hour(s) pass(es)")
    @StepDoc("The same, in hours.")
    public void hoursPass(int count) {
        pass(Duration.ofHours(count));
    }

    @YieldingStep("{number} day(s) pass(es)")
    @StepDoc("The same, in days.")
    public void daysPass(int count) {
        pass(Duration.ofDays(count));
    }

    @Given("the colour/color scheme is {text}")
    @StepDoc("\"light\" or \"dark\".")
    public void colorScheme(String scheme) {
        world.browser().emulate(Emulate.COLOR_SCHEME.is(StepArguments.oneOf(ColorScheme.class, scheme)));
    }

    @Given("the location is {word}, {word}")
    @StepDoc("Latitude and longitude. The page also needs the geolocation permission.")
    public void location(String latitude, String longitude) {
        world.browser().emulate(Emulate.GEOLOCATION.is(new Geolocation(degrees(latitude), degrees(longitude))));
    }

    @Given("(I )grant the {text} permission(s)")
    @StepDoc("Grants only these, separated by commas: geolocation, notifications, clipboard, camera, microphone.")
    public void grant(String names) {
        world.browser()
                .grant(StepArguments.list(names).stream()
                        .map(name -> StepArguments.oneOf(Permission.class, name))
                        .toArray(Permission[]::new));
    }

    @Given("(I )revoke all permissions")
    @StepDoc("Revokes all permissions.")
    public void revoke() {
        world.browser().grant();
    }

    private double degrees(String word) {
        return StepArguments.decimal(world.expand(word).reveal());
    }

    private void pass(Duration time) {
        world.browser().passTime(time);
        context.setTime(context.time().plus(time));
    }
}
