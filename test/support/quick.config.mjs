// The kit, and the common contract on all five games, straight from the source, so that they need no build.
import config, { builtModules } from '../../web-test-runner.config.mjs';

export default {
  ...config,
  files: ['test/kit/*.test.ts', 'test/games/{contract,persist,replay,gamepad}.test.ts'],
  plugins: config.plugins.filter((plugin) => plugin !== builtModules),
};
