for (const controls of document.querySelectorAll(".searchkit .controls")) {
  const figure = controls.closest("figure");
  const steps = figure.querySelectorAll(".step");
  const slider = controls.querySelector("input");
  const show = (index) => {
    slider.value = index;
    steps.forEach((step, i) => step.setAttribute("display", i == slider.value ? "inline" : "none"));
    figure.querySelector("output").textContent = steps[slider.value].dataset.caption;
  };
  slider.oninput = () => show(slider.value);
  controls.querySelector(".first").onclick = () => show(0);
  controls.querySelector(".back").onclick = () => show(+slider.value - 1);
  controls.querySelector(".next").onclick = () => show(+slider.value + 1);
}
