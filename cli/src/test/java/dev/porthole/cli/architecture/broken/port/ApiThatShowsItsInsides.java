package dev.porthole.cli.architecture.broken.port;

import dev.porthole.cli.architecture.broken.direct.internal.BackendImpl;
import java.util.List;

public interface ApiThatShowsItsInsides {
    List<BackendImpl> backends();
}
