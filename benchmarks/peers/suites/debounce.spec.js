import { expect, test } from "@playwright/test";

test.beforeEach(({ page }) => page.goto("/debounce.html"));

for (const product of ["Teapot", "Enamel mug", "Storm lantern", "Brass compass", "Logbook", "Hourglass"]) {
  test(`searching for ${product}`, async ({ page }) => {
    await page.getByLabel("Search").fill(product);
    await expect(page.getByText(`Found ${product}`)).toBeVisible();
    await page.getByLabel("Search").fill("Anchor");
    await expect(page.getByText("Nothing found")).toBeVisible();
  });

  test(`a note on ${product} is saved`, async ({ page }) => {
    await page.getByLabel("Note").fill(`Order one more ${product}`);
    await expect(page.getByText("Draft saved")).toBeVisible();
    await page.reload();
    await expect(page.getByLabel("Note")).toHaveValue(`Order one more ${product}`);
  });
}
