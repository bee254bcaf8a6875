import { byId } from "./dom.js";

/**
 * Follows the system's light or dark, which the button overrides.
 * @param {() => void} onChange
 */
export function connectTheme(onChange) {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;

  /** @param {boolean} dark */
  function setDark(dark) {
    dataset.theme = dark ? "dark" : "light";
    onChange();
  }

  systemIsDark.addEventListener("change", () => setDark(systemIsDark.matches));
  byId("theme").addEventListener("click", () => setDark(dataset.theme !== "dark"));
  setDark(systemIsDark.matches);
}
