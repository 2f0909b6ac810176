// Tells a browser that cannot run the pages so. This is no module, and keeps to the oldest syntax.
// These two arrived with the oldest browsers of docs/browser.md.
if (!(window.HTMLDialogElement && "at" in Array.prototype)) document.documentElement.className = "too-old";
