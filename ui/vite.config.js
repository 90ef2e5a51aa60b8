import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // The page comes over loopback, where one large file is the fastest.
  build: {
    outDir: '../dist/ui',
    emptyOutDir: true,
    chunkSizeWarningLimit: 2000,
    // The host's content security policy admits no font from a data: URL.
    assetsInlineLimit: 0,
  },
});
