@import dev.parlor.engine.match.ScoringChoice
@import dev.parlor.wording.Language
@param Language reader
@param ScoringChoice chosen
<div id="pointing" class="field">
  <label for="scoring">${reader.words("web.options.scoring")}</label>
  <select id="scoring" name="scoring">@for(ScoringChoice scoring : ScoringChoice.values())<option value="${scoring.id()}" selected="${scoring == chosen}">${reader.words("web.scoring." + scoring)}</option>@endfor</select>
</div>
