// Rspack imports its loaders itself, past the TypeScript hook, so this one is plain JavaScript.

/** Where the SDK's client makes its services: for superusers in its constructor, and for records on demand. */
const SERVICES = [
  /(,this\.\w+=new \w+Service\(this\))+/,
  /createBatch\(\)\{[^}]+\}/,
  /collection\(\w+\)\{[^}]+new RecordService[^}]+\}/,
];

/**
 * Leaves PocketBase's client with its sign-in store and `send`, which are all that the portal calls.
 * The bundler can then drop the services, which are two thirds of the SDK.
 * @param {string} source
 * @returns {string}
 */
export default function sdkLoader(source) {
  return SERVICES.reduce((rest, service) => {
    if (!service.test(rest)) throw new Error(`This version of the SDK has nothing like ${service}.`);
    return rest.replace(service, "");
  }, source);
}
