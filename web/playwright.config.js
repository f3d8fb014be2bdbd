import { defineConfig } from "@playwright/test";
import { headlessOptions } from "./e2e/programs.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: headlessOptions, serviceWorkers: "block" },
});
