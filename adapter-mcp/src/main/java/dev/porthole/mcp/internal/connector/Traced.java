package dev.porthole.mcp.internal.connector;

import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.tool.Answer;
import dev.porthole.port.Bytes;
import dev.porthole.shared.Attachment;
import java.util.function.Supplier;

/** Puts the connector's answers in a client's trace, where they would leave no mark: few come by its own session. */
public final class Traced {
    private Traced() {}

    public static boolean isOn(Settings settings) {
        return settings.get(Settings.TRACE).equals("on");
    }

    /** Call it inside a call of that client. */
    public static Answer answer(Agent agent, Supplier<Answer> work) {
        if (!isOn(agent.settings()) || !agent.connector().isReachable()) {
            return work.get();
        }
        // A trace begins with its session.
        agent.browser();
        Answer answer = work.get();
        Bytes image = answer.image();
        agent.keepInTrace(
                image == null
                        ? new Attachment("answer.txt", "text/plain", Bytes.utf8(answer.text()))
                        : new Attachment("screenshot.png", answer.imageType(), image));
        return answer;
    }
}
