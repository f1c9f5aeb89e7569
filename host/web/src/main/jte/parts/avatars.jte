@import dev.parlor.core.rewards.Avatar
@import dev.parlor.wording.Language
@import java.util.Optional
@param Language reader
@param Optional<Avatar> picked
<fieldset class="field">
  <legend>${reader.words("web.name.picture")}</legend>
  <div class="avatars free">
    @for(Avatar avatar : Avatar.values())@if(avatar.isFree())<label><input type="radio" name="avatar" value="${avatar.id()}" checked="${picked.equals(Optional.of(avatar))}"><span class="button"><img src="/assets/avatars/${avatar.id()}.svg" alt="${reader.words("web.avatar." + avatar.id())}"></span></label>@endif@endfor
  </div>
</fieldset>
