import { expect } from "chai";
import type { Page } from "playwright-core";
import { DESKTOP, expectAccessible, expectNoSidewaysScroll, PHONE, screenshot, useBrowser } from "../support/browser";
import { BrowserWallet } from "../support/browserWallet";
import { button, createTable, handOf, leaveMatch, lobbyListed, result, startMatch, takeSeat } from "../support/pages";

const MARKUP = "<img src=x onerror=alert(1)>";

/** Checks what the page shows on a phone in the light and on a desktop in the dark; pictures are taken of all four. */
async function inspect(page: Page, name: string): Promise<void> {
  const looks = [
    [PHONE, "light"],
    [DESKTOP, "dark"],
    ...(process.env.SCREENSHOTS ? [[PHONE, "dark"] as const, [DESKTOP, "light"] as const] : []),
  ] as const;
  for (const [{ viewport }, colorScheme] of looks) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const fullPage = (await page.getByRole("dialog").count()) === 0;
    await screenshot(page, `${name}-${viewport.width}-${colorScheme}`, { fullPage });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
}

async function tabTo(page: Page, name: string): Promise<void> {
  const target = button(page, name);
  await target.waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses, `presses of Tab to reach "${name}"`).to.be.below(30);
    await page.keyboard.press("Tab");
  }
}

describe("the screens around the table", function () {
  this.timeout(300_000);
  const suite = useBrowser();

  it("pass axe and fit a phone before any match", async () => {
    const page = await suite.visit("/", { prepare: new BrowserWallet().install });
    await lobbyListed(page);
    await inspect(page, "lobby-newcomer");
    await button(page, "Create a table").click();
    await inspect(page, "new-table");
    await page.getByText("All settings").click();
    await page.getByRole("radio", { name: "Increment" }).check();
    await page.getByLabel("Grace, in seconds").fill("99");
    await inspect(page, "all-settings");
    await button(page, "Connect a wallet").click();
    await button(page, "Test Wallet").click();
    await page.getByRole("dialog", { name: "Connect a wallet" }).getByRole("alert").waitFor();
    await inspect(page, "wallets");

    await page.goto("/how-to-play");
    await inspect(page, "how-to-play");
    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.evaluate("document.documentElement.scrollHeight"), "one screen").to.be.at.most(640);
    await page.goto("/settings");
    await button(page, "Export my key").click();
    await page.getByLabel("Your guest key").waitFor();
    await inspect(page, "settings");

    for (const [path, title] of [
      ["/nowhere", "No such page"],
      ["/player/ada", "No such player"],
      ["/match/abc", "No such table"],
      ["/match/999", "No such table"],
    ]) {
      await page.goto(path);
      await page.getByRole("heading", { name: title }).waitFor();
    }
    await inspect(page, "not-found");
  });

  it("pass axe and fit a phone around a match, and show a nickname made of markup as text", async () => {
    const ada = await suite.visit();
    const { id, link } = await createTable(ada, { nickname: MARKUP, settings: { maxPlayers: 4, allowUndo: true } });
    const bola = await suite.visit();
    await bola.getByRole("region", { name: "Open tables" }).getByText(MARKUP).click();
    await bola.getByRole("heading", { name: `${MARKUP}’s table` }).waitFor();
    await inspect(bola, "invitation");
    await takeSeat(bola, "Bola");
    await button(ada, "Remove Bola").waitFor();
    await inspect(ada, "waiting-room");
    await startMatch(ada, bola);

    const chidi = await suite.visit();
    await createTable(chidi, { nickname: "Chidi", private: true, settings: { turnSeconds: 20 } });
    await chidi.getByRole("link", { name: /lobby/ }).click();
    await chidi.getByRole("region", { name: "Matches to watch" }).getByText(MARKUP).waitFor();
    await inspect(chidi, "lobby");

    await button(bola, "Menu").click();
    await inspect(bola, "menu");
    await bola.keyboard.press("Escape");
    await leaveMatch(bola);
    await result(bola).getByRole("link", { name: MARKUP }).click();
    await bola.getByRole("heading", { name: MARKUP }).waitFor();
    await bola.locator(`a[href="/match/${id}"]`).getByText("Won").waitFor();
    await inspect(bola, "history");
    for (const page of [ada, bola, chidi]) expect(await page.locator("img[src=x]").count()).to.equal(0);

    await chidi.route(/\/assets\/Table-.*\.js/, (route) => route.abort());
    await chidi.goto(link);
    await chidi.getByText("Part of the app did not arrive").waitFor();
    await inspect(chidi, "error");
    await chidi.unrouteAll();
    await button(chidi, "Reload").click();
    await result(chidi).waitFor();
  });

  it("lead from the lobby to a hand by keyboard alone", async () => {
    const page = await suite.visit();
    await tabTo(page, "Create a table");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowRight");
    expect(await page.getByRole("radio", { name: /Blitz/ }).isChecked()).to.equal(true);
    for (const name of ["Create table", "Add a bot"]) {
      await tabTo(page, name);
      await page.keyboard.press("Enter");
    }
    await page.getByRole("status").getByText("Everyone is here").waitFor();
    await tabTo(page, "Start the match");
    await page.keyboard.press("Enter");
    expect(await handOf(page)).to.have.length(6);
  });
});
