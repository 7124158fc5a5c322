// A Vite plugin that makes the site an installable app that works offline (a PWA).
import { VitePWA } from "vite-plugin-pwa";

const icon = (size, purpose) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose });

/** Generates the web app manifest, and the list of files that its service worker stores. */
export function offline() {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: ".",
    filename: "service-worker.ts",
    injectRegister: false,
    integration: { configureCustomSWViteBuild: (config) => Object.assign(config, { logLevel: "error" }) },
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*.{html,js,css,svg,png}", "**/*latin*.woff2"],
      maximumFileSizeToCacheInBytes: 4_000_000,
    },
    manifest: {
      name: "Quadrille",
      short_name: "Quadrille",
      display: "standalone",
      background_color: "#faf6ec",
      theme_color: "#faf6ec",
      icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    },
  });
}
