// As `npm init playwright` writes it for a developer's machine, on the benchmark's browser.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "suites",
  fullyParallel: true,
  reporter: [["html", { open: "never" }]],
  use: {
    baseURL: process.env.BENCHMARK_URL,
    trace: "on-first-retry",
    launchOptions: { executablePath: process.env.BENCHMARK_BROWSER },
    reuseContext: process.env.BENCHMARK_REUSE === "true",
  },
});
