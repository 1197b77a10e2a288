// Starts the page, or says that the browser is too old for it. So it keeps to the oldest JavaScript.

(function () {
  var isNewEnough = "HTMLDialogElement" in window && "structuredClone" in window;
  if (isNewEnough) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "main.js";
    document.head.appendChild(script);
    return;
  }

  /** @type {Record<string, string[]>} */
  var forms = {};

  /** @param {string} text */
  function say(text) {
    return forms[text] ? forms[text][0] : text;
  }

  function tell() {
    var page = /** @type {HTMLElement} */ (document.getElementById("page"));
    page.className = "stack doorstep";
    page.textContent = say(
      "This browser is too old for Labyrinth. Update it, or use another: it needs iOS 15.4, Chrome 100 or Firefox 100."
    );
  }

  var words = new XMLHttpRequest();
  words.open("GET", "words.json?language=" + encodeURIComponent(navigator.language));
  words.onload = function () {
    forms = JSON.parse(words.responseText).forms || {};
    tell();
  };
  words.send();
  tell();
})();
