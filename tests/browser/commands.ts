/** What a test in the browser cannot do for itself. These run in Node, beside Playwright. */
export const commands = {
  /** A real touch, with no mouse event behind it. */
  async tap({ iframe }, selector) {
    await iframe.locator(selector).tap();
  },
  async emulateMedia({ page }, media) {
    await page.emulateMedia(media);
  },
};
