import { expect, test } from "@playwright/test";

// Ant Design gives the role of an option to hidden copies, so its drawn options are found by their titles.
const OPTIONS = {
  mui: (page, name) => page.getByRole("option", { name }),
  antd: (page, name) => page.getByTitle(name).filter({ visible: true }),
};

for (const city of ["Quito", "Oslo"]) {
  for (const [library, option] of Object.entries(OPTIONS)) {
    test.describe(`${library}, with ${city}`, () => {
      async function select(page, name, choice) {
        await page.getByRole("combobox", { name }).click();
        await option(page, choice).click();
      }

      test.beforeEach(({ page }) => page.goto(`/dist/${library}.html`));

      test("dropdowns", async ({ page }) => {
        await select(page, "City", city);
        await page.getByRole("combobox", { name: "Owner" }).fill("Grace Hopper");
        await option(page, "Grace Hopper").click();
        await expect(page.getByText(`city=${city};`)).toBeVisible();
        await expect(page.getByText("owner=Grace Hopper;")).toBeVisible();
      });

      test("a menu", async ({ page }) => {
        await page.getByRole("button", { name: "File", exact: true }).click();
        await page.getByRole("menuitem", { name: "Rename" }).click();
        await select(page, "City", city);
        await expect(page.getByText("menu=Rename;")).toBeVisible();
        await expect(page.getByText(`city=${city};`)).toBeVisible();
      });

      test("a dialog", async ({ page }) => {
        await page.getByRole("textbox", { name: "Name" }).fill(city);
        await page.getByRole("button", { name: "Invite" }).click();
        await select(page, "Role", "Admin");
        await page.getByRole("button", { name: "Send" }).click();
        await expect(page.getByText("role=Admin;")).toBeVisible();
        await expect(page.getByRole("dialog", { name: "New member" })).toBeHidden();
      });
    });
  }
}
