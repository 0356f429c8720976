package com.example.compatibility;

import java.nio.file.Path;
import dev.porthole.shared.StaticSite;

/** Stands for a container, whose URL is known only once it runs. */
public final class OtherApplication {
    private static final StaticSite SITE = StaticSite.serve(Path.of("src/test/resources/site/other"));

    private OtherApplication() {}

    public static String url() {
        return SITE.url();
    }
}
