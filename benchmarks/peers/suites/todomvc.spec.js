import { expect, test } from "@playwright/test";

const ERRANDS = [
  ["Buy rope", "Paint the hull", "Mend the sail"],
  ["Scrub the deck", "Chart a course", "Buy rope"],
  ["Mend the sail", "Stow the oars", "Chart a course"],
  ["Coil the lines", "Mend the sail", "Scrub the deck"],
];

const item = (page, text) => page.getByRole("listitem").filter({ hasText: text });

for (const [first, second, third] of ERRANDS) {
  for (const app of ["vanillajs", "react"]) {
    test.describe(`${app}, from ${first}`, () => {
      test.beforeEach(async ({ page }) => {
        await page.goto(`/${app}/`);
        for (const errand of [first, second, third]) {
          await page.getByPlaceholder("What needs to be done?").fill(errand);
          await page.keyboard.press("Enter");
        }
        await expect(page.getByText("3 items left")).toBeVisible();
      });

      test("filtering", async ({ page }) => {
        await item(page, first).getByRole("checkbox").check();
        await item(page, second).getByRole("checkbox").check();
        await page.getByRole("link", { name: "Completed" }).click();
        await expect(page.getByText(first)).toBeVisible();
        await expect(page.getByText(third)).toBeHidden();
        await expect(page.getByText("1 item left")).toBeVisible();
      });

      test("deleting", async ({ page }) => {
        await page.getByText(second).hover();
        await item(page, second).getByRole("button").click();
        await expect(page.getByText(second)).toBeHidden();
        await item(page, first).getByRole("checkbox").check();
        await expect(page.getByText("1 item left")).toBeVisible();
      });

      test("clearing", async ({ page }) => {
        await item(page, first).getByRole("checkbox").check();
        await page.getByRole("link", { name: "Active" }).click();
        await expect(page.getByText(first)).toBeHidden();
        await page.getByRole("link", { name: "All" }).click();
        await expect(page.getByText(first)).toBeVisible();
        await page.getByRole("button", { name: "Clear completed" }).click();
        await expect(page.getByText(first)).toBeHidden();
        await expect(page.getByText("2 items left")).toBeVisible();
      });
    });
  }
}
