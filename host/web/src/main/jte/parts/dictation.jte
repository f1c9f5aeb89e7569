@import dev.parlor.api.Speech
@import dev.parlor.wording.Language
@param Language reader
@param Speech speech
<%-- The script shows one of the three, by what it knows of the voices. --%>
<div id="dictation">
  <button id="again" type="button" class="large" data-say>@template.parts.icon("volume-2")${reader.words("web.speech.again")}</button>
  <p id="loading" class="label">${reader.words("web.speech.loading")}</p>
  <div id="look">
    <p class="label">${reader.words("web.speech.none")}</p>
    <p id="written" class="question" dir="auto" lang="${speech.language().toLanguageTag()}">${speech.written()}</p>
    <button id="cover" type="button" class="primary">${reader.words("web.speech.cover")}</button>
  </div>
</div>
