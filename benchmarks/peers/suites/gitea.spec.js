import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";

async function signIn(page) {
  await page.goto("/user/login");
  await page.getByLabel("Username or Email Address").fill("harbourmaster");
  await page.getByLabel("Password").fill("harbour-lights");
  await page.getByRole("button", { name: "Sign In", exact: true }).click();
  await expect(page.getByRole("link", { name: "Milestones" })).toBeVisible();
}

for (const topic of ["Lamps", "Tides", "Ropes"]) {
  test(`looking for ${topic}`, async ({ page }) => {
    await page.goto("/");
    await page.getByRole("link", { name: "Explore" }).click();
    await page.getByRole("link", { name: "Users" }).click();
    await expect(page.getByRole("link", { name: "harbourmaster", exact: true })).toBeVisible();
    await page.getByPlaceholder("Search users…").fill(topic);
    await page.keyboard.press("Enter");
    await expect(page.getByText("No matching results found")).toBeVisible();
  });

  test(`a profile about ${topic}`, async ({ page }) => {
    await signIn(page);
    await page.goto("/user/settings");
    await page.getByLabel("Biography").fill(topic);
    await page.getByRole("button", { name: "Update Profile" }).click();
    await expect(page.getByText("Your profile has been updated")).toBeVisible();
  });

  test(`an issue about ${topic}`, async ({ page }) => {
    const repository = `${topic}-${randomUUID().slice(0, 8)}`;
    await signIn(page);
    await page.goto("/repo/create");
    await page.getByLabel("Repository Name").fill(repository);
    await page.getByRole("button", { name: "Create Repository" }).click();
    await expect(page.getByText("Quick Guide")).toBeVisible();
    await page.goto(`/harbourmaster/${repository}/issues/new`);
    await page.getByPlaceholder("Title").fill(`${topic} need care`);
    await page.getByRole("button", { name: "Create Issue" }).click();
    await expect(page.getByRole("heading", { name: `${topic} need care #1` })).toBeVisible();
  });
}
