package dev.porthole.bdd;

import dev.porthole.Settings;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A project on the shop, whose flow "Note WHAT" leaves a word in {@link ShopServer#echoes}. */
abstract class NotingProject {
    final ShopServer shop = new ShopServer();
    Project project;

    @BeforeEach
    void createProject(@TempDir Path directory) {
        project = new Project(directory).with(Settings.BASE_URL, shop.url());
        project.write("porthole.properties", "");
        project.write("flows.feature", """
                Feature: Flows
                @flow
                Scenario: Note ${what}
                When I send a GET request to "/api/echo?${what}"
                @flow
                Scenario: Fail
                When I send a GET request to "/missing"
                """);
    }

    @AfterEach
    void stopShop() {
        shop.close();
    }
}
