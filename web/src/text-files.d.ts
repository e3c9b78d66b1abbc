// The bundler gives a C header as its text.
declare module '*.h' {
  const text: string;
  export default text;
}
