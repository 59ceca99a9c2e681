<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:strokeColor="#000" android:strokeWidth="2" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M3,12a9,9 0 1 0 18,0a9,9 0 1 0 -18,0zM3,12h18M12,3a4,9 0 1 0 0,18a4,9 0 1 0 0,-18z" />
</vector>
