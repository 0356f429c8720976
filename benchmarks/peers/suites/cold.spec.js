import { expect, test } from "@playwright/test";

test("adding an errand", async ({ page }) => {
  await page.goto("/vanillajs/");
  await page.getByPlaceholder("What needs to be done?").fill("Buy rope");
  await page.keyboard.press("Enter");
  await expect(page.getByText("1 item left")).toBeVisible();
});
