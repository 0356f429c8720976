package com.example.greeter;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Greets the visitors of static/index.html, and remembers them. */
@SpringBootApplication
@RestController
public class Greeter {
    private final List<String> visitors = new CopyOnWriteArrayList<>();

    public static void main(String[] args) {
        SpringApplication.run(Greeter.class, args);
    }

    @GetMapping(value = "/greeting", produces = "text/plain")
    String greet(@RequestParam String name) {
        visitors.add(name);
        return "Hello, " + name;
    }

    public List<String> visitors() {
        return List.copyOf(visitors);
    }
}
