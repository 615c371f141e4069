// Starts the page, or says that the browser is too old for it. This is a classic script in ES5, so
// that such a browser can parse it.
(function () {
  var ADVICE =
    "Tilework needs iOS or Safari 16, Firefox 121, Chrome or Edge 108, or anything newer. " +
    "Update this one, or play on another device.";

  // The last feature that the page needs to reach each browser, so the rest are there too.
  var isSupported =
    window.CSS &&
    CSS.supports &&
    CSS.supports("container-type", "size") && // Safari 16
    CSS.supports("selector(:has(a))") && // Firefox 121
    CSS.supports("height", "1dvh"); // Chrome 108

  if (isSupported) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "/static/main.js";
    document.head.appendChild(script);
  } else {
    var message = document.createElement("div");
    message.className = "unsupported";
    message.setAttribute("role", "alert");
    message.appendChild(document.createElement("h1")).textContent = "This browser is too old";
    message.appendChild(document.createElement("p")).textContent = ADVICE;
    document.getElementsByTagName("main")[0].appendChild(message);
  }
})();
